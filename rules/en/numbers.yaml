# The words of the number grammar. In a list of ways to say something, the first is the one printed.
ones: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
ordinals: [zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
  thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth]
hundred: [hundred]
scales: [thousand, million, billion, trillion, quadrillion, quintillion, sextillion, septillion, octillion,
  nonillion, decillion]
lakh: [lakh, lakhs]
crore: [crore, crores]
short_scales: [k thousand, m million, mm million, mn million, mln million, mil million, b billion, bn billion,
  bln billion, t trillion, tn trillion, trn trillion, cr crore]
zero: [oh, o, nought, naught, nil]
repeated: [double, triple]
half: [half, halves]
quarter: [quarter, quarters]

# Signs and marks
point: [point, dot]
minus: [minus, negative]
plus: [plus, positive]
plus_or_minus: [plus or minus, plus minus]
range: [to, through, and]
dash: [dash, hyphen, minus]
silent_dash: [24-7, 9-11]
pause: [comma]
over: [over, out of, of, by, divided by]
slash: [slash, stroke]
ratio: [to, by, on, colon]
by: [by, times, x]
times: [times, star]
per: [per, a, an, slash]
power: [to the power of, to the power, to the]
squared: [squared, square]
cubed: [cubed, cube]
feet: [foot, feet]
inches: [inches, inch]
# A symbol or letters, then what they may mean right before a number.
before_numbers: ["# number", "# pound", "# hash", "# hashtag", "* star", "~ about", "~ approximately", "~ around",
  "~ roughly", "< less than", "< under", "> greater than", "> more than", "> over", no number, v version, x times]

# Small words
and: [and]
or: [or]
to: [to]
of: [of]
the: [the]
between: [between]
percent: [percent]
is: [is, was]
articles: [a, an]

# Dates and times
months: [january, february, march, april, may, june, july, august, september, october, november, december]
short_months: [sept september]  # besides the first three letters
doubtful_months: [may, march, mar, jan, august]
o_clock: [o'clock]
past: [past, after]
before: [to, till, before, of]
hours: [hours, hour]
minutes: [minutes, minute]
seconds: [seconds, second]

# Words before a number that change how it is said
determiners: [the, this, that, these, those, another, every, each, first, last, next, top, per, my, our, your, his,
  her, their, its, extra, full]
before_codes: [pin, code, number, room, flight, gate, extension, ext, id, zip, postcode, passcode, password, otp, dial,
  call, press, phone, account, serial, suite, apartment, route, model, ticket, ending, reference, runway,
  seat, row, flat, platform, terminal, exit, form]
before_dates: [on, by, from, since, until, till, before, after, due, dated, born]
before_versions: [version, release, python, ios, android, macos, ubuntu, section, chapter, figure, table, clause]
# After "in", these show that it is inches. After "I", those show that it is the pronoun.
after_inches: [long, wide, tall, high, deep, thick, by, x, of, screen, diameter, apart]
lettered: [t shirt, t bill, t cell, t bone, k cup, b cell, m and, x ray, v neck, l shaped]  # no unit or scale
after_pronoun: [am, will, would, can, could, should, have, had, do, did, don't, didn't, think, know, want, need, like,
  love, said, just]
headings: [chapter, part, phase, act, scene, book, volume, section, title, article, appendix, annex, schedule, war, type,
  class, stage, grade, level, tier, category, series, season, episode, mark, basel, solvency, bowl, division, fund,
  factor, group, figure, table, round, generation, gen, psalm, canto]
trial_headings: [phase, stage]  # numbered even after "the"
rulers: [henry, edward, george, william, richard, charles, james, elizabeth, mary, louis, philip, john, paul, pius,
  leo, benedict, gregory, clement, innocent, alexander, nicholas, peter, catherine, frederick, wilhelm, napoleon,
  ferdinand, francis, ivan, ramses, rameses, constantine, otto, felipe, carlos, gustav, christian, ludwig, robert]
