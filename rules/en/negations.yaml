["no", not, never, none, nor, neither, nothing, nobody, nowhere, without, cannot, ain't, uh-uh, mm-mm, nope]
