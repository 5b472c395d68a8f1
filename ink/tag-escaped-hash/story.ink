Red. # colour: \#ff0000
