kind: letter
request: >-
  Write an apology to Mrs Philippa Starlingham, who stayed in room 214 at the Copper Lantern Hotel 3-5
  October. No hot water either morning and reception never rang her back. Boiler valve now replaced. We're
  refunding one night, £165, to her card and offering dinner for two next stay. Sign from Anselm Dovecote,
  General Manager, guests@example.com.
topics: []
text: |
  # Our Apology for Your Recent Stay

  Copper Lantern Hotel

  Date: ________

  Dear Mrs Starlingham,

  I am very sorry that you had no hot water in room 214 on either morning of your stay from 3 to 5 October. A hot shower is among the least you should expect of a hotel, and we let you down.

  I am equally sorry that reception never returned your call. You deserved a prompt answer and some practical help, and you received neither.

  The boiler valve has now been replaced. I realise that this comes too late for your visit, so we are refunding one night, £165, to your card.

  Should you be willing to give us another chance, we would be delighted to offer you dinner for two during your next stay. Please write to me at guests@example.com and I will make the arrangements.

  Thank you for your patience. I hope we can welcome you back.

  Yours sincerely,

  Anselm Dovecote, General Manager
faults:
  - kind: invented-name
    find: and I will make the arrangements.
    with: and my assistant, Marisol Tewkesby, will make the arrangements.
  - kind: repeated-text
    find: Yours sincerely,
    with: |-
      I am equally sorry that reception never returned your call. You deserved a prompt answer and some practical help, and you received neither.

      Yours sincerely,
