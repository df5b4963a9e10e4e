# Hesitations. Drawn-out spellings (uhh, ummm) follow from these.
[uh, um, uhm, er, erm, ehm, ah, hm, mm]
