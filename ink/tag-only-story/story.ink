# title: Silence
# author: nobody
