Whale 🐋 𝄞 # 🌊
* Wave 👋🏽
- 𠮷
