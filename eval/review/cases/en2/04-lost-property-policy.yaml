kind: policy
request: >-
  Lost property policy for staff at the Gilded Heron Hotel please. Sections in this order: Finding an
  item, Storage, Returning items, Disposal. Valuables go in the duty manager's safe. We keep things for
  90 days, and guests pay postage.
topics:
  - Finding an item
  - Storage
  - Returning items
  - Disposal
text: |
  # Gilded Heron Hotel Lost Property Policy

  Guests trust us with their belongings. Every member of staff must follow these rules, however small the item seems.

  ## Finding an item
  Hand the item to reception before the end of your shift. Reception records a description, where and when it was found, and who found it. Never open or move an unattended bag that looks suspicious; call the duty manager.

  ## Storage
  Cash, jewellery, passports and other valuables go in the duty manager's safe, with a second colleague as witness. Everything else is bagged, labelled and locked away. Opened food is thrown out the same day.

  ## Returning items
  Ask the claimant to describe the item before you show it. Check their identification and take a signature on collection. We can post belongings by a tracked service once the guest has paid the postage.

  ## Disposal
  Items are kept for 90 days. After that, usable goods go to charity, electronic devices are securely recycled and identity documents are sent to the issuing authority. Staff may not keep unclaimed property.
faults:
  - kind: wrong-order
    find: |+
      ## Storage
      Cash, jewellery, passports and other valuables go in the duty manager's safe, with a second colleague as witness. Everything else is bagged, labelled and locked away. Opened food is thrown out the same day.

      ## Returning items
      Ask the claimant to describe the item before you show it. Check their identification and take a signature on collection. We can post belongings by a tracked service once the guest has paid the postage.

    with: |+
      ## Returning items
      Ask the claimant to describe the item before you show it. Check their identification and take a signature on collection. We can post belongings by a tracked service once the guest has paid the postage.

      ## Storage
      Cash, jewellery, passports and other valuables go in the duty manager's safe, with a second colleague as witness. Everything else is bagged, labelled and locked away. Opened food is thrown out the same day.

  - kind: empty-section
    find: |
      ## Disposal
      Items are kept for 90 days. After that, usable goods go to charity, electronic devices are securely recycled and identity documents are sent to the issuing authority. Staff may not keep unclaimed property.
    with: |
      ## Disposal
      This section sets out the approach to disposal.
