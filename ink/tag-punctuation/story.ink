Look. # img: "art/sea.png" [50%] (x=1)
