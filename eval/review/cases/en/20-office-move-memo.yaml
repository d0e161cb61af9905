kind: letter
request: >-
  Memo to all staff from Facilities: we move from the 2nd floor to the 5th floor of Calder Wynd
  House over the weekend of 14-15 March. Crates arrive 9 March. Pack by 3 pm on Friday 13 March,
  label crates with your name, take laptops home. IT moves monitors. Back to normal Monday 16 March,
  same passes. Questions to facilities@example.com.
topics: ["What is happening", "What you need to do", "Your first day"]
text: |
  # Memo: Our Move to the 5th Floor

  **To:** All staff

  **From:** Facilities

  ## What is happening
  We are moving from the 2nd floor to the 5th floor of Calder Wynd House over the weekend of 14-15 March. Packing crates will arrive on 9 March, so you will have that week to sort through your things.

  ## What you need to do
  Please finish packing by **3 pm on Friday 13 March**.

  - Empty your desk and drawers into a crate.
  - Label every crate clearly with your name.
  - Take your laptop home for the weekend, along with anything valuable or fragile.
  - Leave your monitors where they are, as IT will move them.

  If you will be away that week, ask a colleague to pack for you.

  ## Your first day
  Work resumes as normal on Monday 16 March. Go straight to the 5th floor, where your current pass will work, and remember to bring your laptop. For questions, or for help with packing or lifting, write to facilities@example.com.
faults:
  - kind: repeated-text
    find: "- Leave your monitors where they are, as IT will move them.\n"
    with: "- Leave your monitors where they are, as IT will move them.\n- Label every crate clearly with your name.\n"
  - kind: wrong-language
    find: "If you will be away that week, ask a colleague to pack for you."
    with: "如果您那一周不在办公室，请委托同事帮您打包。"
