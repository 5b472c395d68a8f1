LIST Rank = (jack = 10), (king = 10)
{LIST_COUNT(Rank)} {jack == king} {Rank - jack}
