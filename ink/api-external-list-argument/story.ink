EXTERNAL show(items)
LIST bag = (rope), lamp, (map)
~ show(bag)
Shown.
