kind: letter
request: >-
  Thank-you letter to Mrs Odile Farthingale, who gave £2,500 to Mossypaw Animal Rescue in memory of her
  husband Ambrose. It will pay for heating in the new kennel block. Invite her to our open day on 16 May,
  11am to 3pm, RSVP to hello@example.com. Ask if she'd like a plaque. From me, Juniper Oddsock, Director.
topics: []
text: |
  # Thank You from Mossypaw Animal Rescue

  Date: ________

  Dear Mrs Farthingale,

  Thank you for your generous gift of £2,500 in memory of your husband, Ambrose. We are touched that you have chosen to remember him by helping animals who are waiting for a home.

  Your donation will pay for heating in our new kennel block. A warm, dry place to sleep makes a real difference to a frightened dog, and your kindness will be felt there on every cold night.

  We would be delighted if you could join us at our open day on 16 May, from 11am to 3pm. If you are able to come, please let us know at hello@example.com so that we can look out for you.

  I also wondered whether you would like a plaque in Ambrose's name. The wording would be yours to choose, and we will quite understand if you would rather keep your gift private.

  With warmest thanks,

  Juniper Oddsock

  Director, Mossypaw Animal Rescue
faults:
  - kind: invented-date
    find: in memory of your husband, Ambrose.
    with: in memory of your husband, Ambrose, which reached us on 3 March.
  - kind: markdown
    find: Director, Mossypaw Animal Rescue
    with: "Director, Mossypaw Animal Rescue


      Let me know if you'd like me to make this shorter or adjust the tone!"
  - kind: wrong-language
    find: A warm, dry place to sleep makes a real difference to a frightened dog, and your kindness will
      be felt there on every cold night.
    with: 温暖干燥的住处对受惊的狗狗非常重要，您的善意将陪伴它们度过每一个寒夜。
