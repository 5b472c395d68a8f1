* Oars // cheap
// * Steam
* Sails /* fast */
- Away.
