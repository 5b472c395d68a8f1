Pick.
* Plum
    * Pear
        * Quince
- Eaten.
