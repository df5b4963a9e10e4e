# No ordinary word is spelled like these. The first phrase is printed and the others are readings.
mr: mister
mrs: [missus, misses, missis]
ms: [miz, miss]
messrs: [messieurs, messers]
jr: junior
sr: [senior, sister]
sgt: sergeant
lt: lieutenant
capt: captain
cpl: corporal
pvt: private
cmdr: commander
supt: superintendent
esq: esquire
mt: [mount, mountain]
ave: avenue
ln: [ln, lane]
tue: tuesday
tues: tuesday
thur: thursday
thurs: thursday
fri: friday
v: [v, versus]
blvd: boulevard
rd: road
hwy: highway
pkwy: parkway
vs: [versus, verses]
etc: [et cetera, etcetera]
e.g: [for example, e g]
i.e: [that is, i e]
approx: [approximately, approximate]
dept: department
govt: government
ltd: limited
bros: [brothers, bros]
assn: association
intl: international
w/o: without
w/: with
