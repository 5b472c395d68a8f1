-> shop("rope")
== shop(item)
~ temp price = 6
* Buy {item} [for {price}]at {price + 1}.
- Done.
-> END
