https:/\/example.com
