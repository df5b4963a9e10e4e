# The first phrase is printed and the others are readings. An empty one means that it is usually not said.
"&": [and, ampersand]
"+": plus
"=": [equals, equal, is equal to, equal to, is]
"%": percent
"@": at
"#": [hash, number, pound, hashtag, sharp]
"<": [less than, is less than, under]
">": [greater than, is greater than, more than, over]
"≤": [less than or equal to, is less than or equal to, at most]
"≥": [greater than or equal to, is greater than or equal to, at least]
"≠": [not equal to, is not equal to, does not equal]
"≈": [approximately, about, is approximately]
"±": [plus or minus, plus minus]
"+/-": [plus or minus, plus minus]
"'n'": [and, "n"]
"×": [times, by]
"√": [square root of, the square root of, root]
"∞": infinity
"÷": divided by
"°": [degrees, degree]
"§": section
"©": copyright
"$": [dollar, dollars, dollar sign]
"€": [euro, euros]
"£": [pound, pounds]
"¥": [yen, yuan]
"*": ["", star, asterisk]
"/": ["", slash]
