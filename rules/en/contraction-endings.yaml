n't: not
"'re": are
"'ve": have
"'ll": [will, shall]
"'m": am
"'s": [is, has]
"'d": [would, had]
