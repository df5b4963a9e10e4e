# Just enough word classes to tell a possessive from "is" and "has". A word in none of them counts as a noun.
pronouns:
  - i you he she it we they that there here this who what where when why how
    everybody everything nothing something anything
auxiliaries:
  - is are was were am do does did has have had could would should might must may need ought dare
# After these, 's is printed as "has" and 'd as "had".
perfect_only:
  - been got gotten had become
participles:
  - done gone seen taken given made come said told known shown grown thrown drawn driven eaten fallen forgotten
    broken chosen spoken stolen written hidden risen beaten begun won lost left found kept held brought bought
    caught taught thought sought sold sent spent built paid met felt meant heard understood stood slept flown worn
    torn sung swum drunk led fed
adverbs:
  - not never always already just also still really very so too quite pretty rather almost nearly only even ever often
    now then probably definitely certainly actually finally recently currently more most less much far well
adjectives:
  - good bad great fine nice cold hot warm cool big small large little long short high low old new young late early
    ready busy free full empty open closed right wrong true false sick ill dead alive happy sad angry sure clear dark
    bright hard easy heavy light fast slow quick strong weak safe loud quiet cheap expensive tall wet dry clean dirty
    better worse best worst okay ok awful terrible important different similar perfect excellent possible impossible
    difficult simple flat red green blue black white yellow brown grey gray sweet fresh rich poor deep wide thin
    fat sorry hungry thirsty tired funny crazy pregnant normal stable due worth able unable next first last
# They look like a verb or an adjective.
nouns:
  - meeting building wedding morning evening earnings training funding pricing rating writing feeling opening ending
    beginning spending housing clothing ceiling offering holding filing ruling warning painting drawing recording
    setting timing hearing understanding marketing accounting king ring thing string wing spring
    family assembly supply reply rally monopoly ally belly executive initiative objective representative relative
    detective incentive perspective alternative archive vegetable timetable interest request forest harvest
    protest contest conquest parish handful hundred
never_nouns:
  - a an the my your his her its our their these those some any no all both each every another such enough
    in on at to for from with by of about over under up down out off away around through into onto like near past
    after before behind above below between against within without inside outside across along upstairs downstairs
    back home gonna going me him us them mine yours hers ours theirs something nothing everything anything someone
    everyone nobody somebody everybody today tomorrow tonight yesterday again asleep awake alone afraid ahead abroad
