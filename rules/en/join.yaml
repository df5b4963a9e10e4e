# Compounds that are the same words either way, though a part is a function word or a letter.
[on line, on board, on boarding, on boarded, on going, on site, on shore, on screen, on stage, on set, on premise,
  on to, in to, in house, in service, in process, in store, in line, in flow, in bound, in box, in put, in field, in sourcing,
  in depth, up on, log in, log on, sign in, sign on, check in, plug in, add on, follow on, buy in, opt in, walk in,
  lock in, built in, tuck in, bolt on, carry on, head on, by product, by pass, by law, stand by, near by,
  some one, some body, some thing, some where, some how, some what, some day, any one, any body, any thing, any where,
  any more, any time, any how, every one, every body, every thing, every where, no one, can not,
  to day, to night, to morrow, my self, your self, him self, her self, it self, our selves, them selves,
  your selves, one self, what ever, when ever, where ever, who ever, which ever, for ever, further more,
  never the less, none the less, there after, there by, there in, there of, where by, where in, where upon,
  here after, here by, here in, with in, with out, one time,
  e mail, e mailed, e mailing, e commerce, e book, e learning, e sport, e business, e cigarette, e ticket, e bike,
  g mail, i phone, i pad, i pod, x ray, x box, t shirt, t cell, u turn, v neck]
