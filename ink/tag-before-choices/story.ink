Ask.
# menu
* Yes
- Done.
