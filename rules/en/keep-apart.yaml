# Phrases that make a different word when joined, though no part is a function word.
[re sign, re signed, re cover, re covered, re creation, re sent, re press, re form, re sort, re solve, re serve,
  re lease, re pair, re treat, co op, car pet, car go, car ton, car rot, man age, man aged, man date, man go,
  men ace, leg end, ten ant, ten don, sea son, cap size, cap able, pan try, pan ache, bar gain, bar king,
  pump kin, mass age, mess age, pass age, pack age, post age, short age, band age, dam age, rest rain, rest ore,
  red raw, tar get, bud get, tab let, pal ace, win try, end anger, end ear, pro test, con test, con tent,
  con fine, con front, con sent, con tact, pro found, pro long, pro file, mini mum, miss ion, just ice, off ice,
  prim ate, don ate, don key, par king, thin king, star ring, star ted, super vision, over time]
