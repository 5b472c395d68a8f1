[{true:yes|}] [{false:yes|}] [{true: |no}]
