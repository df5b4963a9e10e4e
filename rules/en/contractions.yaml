# Forms that the endings in contraction-endings.yaml do not explain. Phrases after the first are readings.
can't: can not
cannot: can not
won't: will not
shan't: shall not
let's: let us
y'all: you all
ain't: [ain't, is not, am not, are not, has not, have not]
what's: [what is, what has, what does]
where's: [where is, where has, where does]
how's: [how is, how has, how does]
when's: [when is, when has, when does]
why's: [why is, why has, why does]
what'd: [what did, what had, what would]
where'd: [where did, where had, where would]
how'd: [how did, how had, how would]
when'd: [when did, when had, when would]
why'd: [why did, why had, why would]
who'd: [who would, who had, who did]
d'you: [do you, did you]
y'know: you know
c'mon: come on
"'em": them
"'cause": because
"'til": [till, until]
"'tis": it is
"'twas": it was
gonna: going to
wanna: [want to, want a]
gotta: [got to, got a]
hafta: have to
oughta: ought to
tryna: trying to
kinda: kind of
sorta: sort of
outta: out of
lotta: lot of
lotsa: lots of
lemme: let me
gimme: give me
dunno: do not know
woulda: would have
coulda: could have
shoulda: should have
musta: must have
mighta: might have
gotcha: got you
betcha: bet you
whatcha: [what are you, what do you, what have you, what you]
i'ma: i am going to
imma: i am going to
# Typed without the apostrophe. Those that are then other words (cant, wont, its, ill, IM) are left out.
dont: do not
doesnt: does not
didnt: did not
isnt: is not
wasnt: was not
werent: were not
arent: are not
hasnt: has not
havent: have not
hadnt: had not
couldnt: could not
wouldnt: would not
shouldnt: should not
ive: i have
youre: you are
youve: you have
youll: you will
theyre: they are
theyve: they have
theyll: they will
weve: we have
thats: [that is, that has]
theres: [there is, there has]
whats: [what is, what has, what does]
