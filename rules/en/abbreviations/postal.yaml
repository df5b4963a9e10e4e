# Readings in a street address: before a ZIP code, or between a house number and a name.
N: north
S: south
E: east
W: west
NW: northwest
SW: southwest
SE: southeast
AL: alabama
AK: alaska
AZ: arizona
AR: arkansas
CA: california
CO: colorado
CT: connecticut
DE: delaware
FL: florida
GA: georgia
HI: hawaii
ID: idaho
IL: illinois
IN: indiana
IA: iowa
KS: kansas
KY: kentucky
LA: louisiana
ME: maine
MD: maryland
MA: massachusetts
MI: michigan
MN: minnesota
MS: mississippi
MO: missouri
MT: montana
NE: [nebraska, northeast]
NV: nevada
NH: new hampshire
NJ: new jersey
NM: new mexico
NY: new york
NC: north carolina
ND: north dakota
OH: ohio
OK: oklahoma
OR: oregon
PA: pennsylvania
RI: rhode island
SC: south carolina
SD: south dakota
TN: tennessee
TX: texas
UT: utah
VT: vermont
VA: virginia
WA: washington
WV: west virginia
WI: wisconsin
WY: wyoming
