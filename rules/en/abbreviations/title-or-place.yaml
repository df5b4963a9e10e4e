# Before a name, and after one.
dr: [doctor, drive]
st: [saint, street]
