* (fight) Fight
* (talk) Talk
- {fight} {talk}
