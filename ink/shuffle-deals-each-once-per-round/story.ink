VAR sum = 0
- (top)
{ shuffle:
    - ~ sum += 1
    - ~ sum += 10
    - ~ sum += 100
    - ~ sum += 1000
}
{top mod 4 == 0:{sum}}
{top < 24:-> top}
