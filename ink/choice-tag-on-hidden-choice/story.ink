* {false} Secret # hidden [door # also hidden]
* Hall
- Walk on.
