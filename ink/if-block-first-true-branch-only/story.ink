VAR asked = ""
{
- ask("a", false): A
- ask("b", true): B
- ask("c", true): C
}
{asked}
=== function ask(name, answer)
~ asked += name
~ return answer
