real_words: [err]  # they look like a drawn-out filler
acronyms: [er]  # what text without case cannot tell from a filler
units: [mm, Ah]
sizes: [um thick, um wide, um long, um deep, um across, um filter, um particles]
before_units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
  hundred, thousand, million, half, few, several, many, per, square, cubic]
