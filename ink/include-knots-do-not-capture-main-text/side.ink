Preface.
=== side
Side.
-> END
