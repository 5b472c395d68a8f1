Before.
{true: {size(2)}} fish
{size(0) == "": None.}
After.
== function size(n)
{n > 1:
  ~ return "Big"
}
~ return ""
