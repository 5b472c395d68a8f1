VAR blank = ""
VAR code = "007"
VAR gap = " "
~ temp power = "1e3"
[{blank + blank}] [{code + code}] [{blank + 1}] [{power + 1}] [{gap == blank}]
~ code = ""
[{code}]
