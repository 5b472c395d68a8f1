VAR gap = "	"
salt<>
{gap}
mill
