left<>
{""}
{" "}
right
