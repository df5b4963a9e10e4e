# Symbols that are said as their unit after a number. Several meanings are readings; the first is printed.
# Plurals: mile(s), foot/feet, or hertz() for none. A plain name gets its plural from inflect, which is slow to load.
"%": percent()
pct: percent()
"‰": per mille()
"¢": cent(s)
bp: [basis point(s), base pair(s), bip(s)]
bps: [basis point(s), bit(s) per second, bip(s)]
ppm: part(s) per million
ppb: part(s) per billion
x: [times(), fold()]
"×": times()

nm: [nanometer(s), nautical mile(s)]
μm: [micrometer(s), micron(s)]
mm: [millimeter(s), million()]
cm: centimeter(s)
m: [meter(s), million(), minute(s), mile(s), month(s)]
km: kilometer(s)
ft: foot/feet
yd: yard(s)
yds: yard(s)
mi: mile(s)
mm²: square millimeter(s)
cm²: [square centimeter(s), centimeter(s) squared]
m²: [square meter(s), meter(s) squared]
km²: [square kilometer(s), kilometer(s) squared]
ft²: square foot/square feet
in²: square inch(es)
mi²: square mile(s)
cm2: square centimeter(s)
m2: [square meter(s), meter(s) squared]
km2: square kilometer(s)
sq ft: square foot/square feet
sqft: square foot/square feet
sq in: square inch(es)
sq m: square meter(s)
sqm: square meter(s)
sq km: square kilometer(s)
sq mi: square mile(s)
ha: hectare(s)
mm³: cubic millimeter(s)
cm³: cubic centimeter(s)
dm³: cubic decimeter(s)
m³: [cubic meter(s), meter(s) cubed]
km³: cubic kilometer(s)
ft³: cubic foot/cubic feet
cm3: cubic centimeter(s)
m3: cubic meter(s)
cu ft: cubic foot/cubic feet

μl: microliter(s)
μL: microliter(s)
ml: [milliliter(s), mil(s)]
mL: [milliliter(s), mil(s)]
cl: centiliter(s)
dl: deciliter(s)
dL: deciliter(s)
l: liter(s)
L: liter(s)
fl oz: fluid ounce(s)
tsp: teaspoon(s)
tbsp: tablespoon(s)
qt: quart(s)
gal: gallon(s)
bbl: barrel(s)
bpd: barrel(s) per day

ng: nanogram(s)
μg: microgram(s)
ug: microgram(s)
mcg: microgram(s)
mg: milligram(s)
g: gram(s)
kg: [kilogram(s), kilo(s)]
kgs: [kilogram(s), kilo(s)]
oz: ounce(s)
lb: pound(s)
lbs: pound(s)
mmol: millimole(s)
mol: mole(s)
mEq: milliequivalent(s)

s²: [second(s) squared, square second(s)]
ns: nanosecond(s)
μs: microsecond(s)
ms: millisecond(s)
sec: second(s)
secs: second(s)
min: minute(s)
mins: minute(s)
h: hour(s)
hr: hour(s)
hrs: hour(s)
wk: week(s)
wks: week(s)
mo: month(s)
mos: month(s)
yr: year(s)
yrs: year(s)

mph: [mile(s) per hour, mile(s) an hour]
kph: [kilometer(s) per hour, kilometer(s) an hour]
kmh: [kilometer(s) per hour, kilometer(s) an hour]
mpg: [mile(s) per gallon, mile(s) to the gallon]
bpm: [beat(s) per minute, beat(s) a minute]
fps: [frame(s) per second, foot per second/feet per second]
Hz: hertz()
kHz: kilohertz()
MHz: megahertz()
GHz: gigahertz()
dB: decibel(s)

"°": degree(s)
°C: [degree(s) celsius, degree(s) centigrade, degree(s) c, celsius()]
°F: [degree(s) fahrenheit, degree(s) f, fahrenheit()]
° C: [degree(s) celsius, degree(s) centigrade, degree(s) c]
° F: [degree(s) fahrenheit, degree(s) f]
°N: degree(s) north
°S: degree(s) south
°E: degree(s) east
°W: degree(s) west
mmHg: millimeter(s) of mercury
kPa: kilopascal(s)
MPa: megapascal(s)
hPa: hectopascal(s)
kcal: [kilocalorie(s), calorie(s)]
kJ: kilojoule(s)
hp: horsepower()

mV: millivolt(s)
V: volt(s)
v: [volt(s), versus()]
kV: kilovolt(s)
mA: [milliamp(s), milliampere(s)]
mAh: [milliamp hour(s), milliampere hour(s)]
Ω: ohm(s)
kΩ: kilohm(s)
W: watt(s)
kW: kilowatt(s)
MW: megawatt(s)
mW: milliwatt(s)
GW: gigawatt(s)
Wh: watt hour(s)
kWh: kilowatt hour(s)
MWh: megawatt hour(s)
GWh: gigawatt hour(s)
TWh: terawatt hour(s)

KB: kilobyte(s)
kB: kilobyte(s)
Kb: kilobit(s)
MB: [megabyte(s), meg(s)]
Mb: megabit(s)
GB: [gigabyte(s), gig(s)]
Gb: [gigabit(s), gig(s)]
TB: terabyte(s)
Tb: terabit(s)
PB: petabyte(s)
kbps: kilobit(s) per second
Mbps: megabit(s) per second
MBps: megabyte(s) per second
Gbps: gigabit(s) per second
px: pixel(s)
