-> bay.rock
=== bayou
Wrong knot. -> END
=== bay
= rocks
Wrong stitch. -> END
= rock
Right. -> END
