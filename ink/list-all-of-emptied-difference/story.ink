LIST tide = ebb, slack, flood
{LIST_ALL(ebb - ebb)}
