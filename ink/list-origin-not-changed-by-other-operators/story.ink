LIST bird = owl, tit
LIST fish = (cod), eel
~ temp x = bird ^ fish
~ x = fish - bird
~ x = bird - fish
~ x = bird == fish
~ x = LIST_INVERT(bird) + fish
{LIST_ALL(bird)}; {LIST_ALL(fish)}
