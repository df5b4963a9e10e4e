# Joined to a neighbour, these tend to make another word: "a typical", "in active", "to get her".
[a, an, the, i, me, my, we, us, our, you, your, he, him, his, she, her, it, its, they, them, their, this, that, these,
  those, who, what, when, where, why, how, which, there, here, then, than, now, am, is, are, was, were, be, been, do,
  does, did, has, have, had, can, could, may, might, must, shall, should, will, would, and, or, but, if, so, as, at, by,
  for, from, in, into, of, "on", to, too, with, all, any, some, every, each, one, ever, more, less, able, oh]
