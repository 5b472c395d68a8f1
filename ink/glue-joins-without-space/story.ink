water<>
fall
<>s
