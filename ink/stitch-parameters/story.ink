-> shop.sell("rope", 3)
=== shop
= sell(item, price)
{item} costs {price}.
-> pay(price * 2)
= pay(sum)
Paid {sum}. -> END
