{
- false: First.
- Otherwise this.
}
