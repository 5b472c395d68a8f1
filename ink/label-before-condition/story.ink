* ( ask ) {not ask} Ask
- {ask}
