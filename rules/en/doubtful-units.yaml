# Symbols that are more often a word or said as letters. They are printed as written; these are readings.
in: inch(es)
s: second(s)
d: day(s)
w: [watt(s), week(s)]
y: year(s)
t: [ton(s), tonne(s), metric ton(s)]
T: [trillion(), ton(s), tesla(s), terabyte(s)]
k: [thousand(), kilometer(s)]
K: [thousand(), kelvin(s)]
M: [million(), molar()]
B: [billion(), byte(s)]
b: [billion(), bit(s)]
G: [gig(s), gigabyte(s), gigabit(s)]
um: [micrometer(s), micron(s)]
H: hour(s)
X: [times(), fold()]
A: [amp(s), ampere(s)]
Ah: [amp hour(s), ampere hour(s)]
C: [degree(s) celsius, degree(s) c, celsius()]
F: [degree(s) fahrenheit, degree(s) f, fahrenheit()]
N: newton(s)
J: joule(s)
Pa: pascal(s)
c: cent(s)
p: penny/pence
pp: [percentage point(s), page(s)]
pt: [point(s), pint(s)]
pts: [point(s), pint(s), patient(s)]
cc: [cubic centimeter(s), c c(s)]
cal: calorie(s)
deg: degree(s)
IU: international unit(s)
mil: [million(), milliliter(s), millimeter(s)]
MP: megapixel(s)
psi: pound(s) per square inch
rpm: revolution(s) per minute
kt: [knot(s), kiloton(s), karat(s)]
Mt: [megaton(s), million ton(s), metric ton(s)]
