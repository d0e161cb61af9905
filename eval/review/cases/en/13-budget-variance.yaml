kind: report
request: >-
  Budget versus actual write-up for the Sorrelgate Book Festival, for our treasurer. Figures
  attached, in euros. The venue went over because we hired a second marquee. Prose please, no
  tables.
topics: ["Overall position", "Overspends", "Savings", "Planning ahead"]
sheet: 13-budget-variance.csv
text: |
  # Sorrelgate Book Festival: Budget and Actual Spending

  ## Overall position
  The festival spent €82,000 against a budget of €80,000, an overspend of €2,000 or 2.5%. Three lines finished over budget, three finished under, and insurance came in exactly as planned at €2,000.

  ## Overspends
  The venue cost €28,700 against a budget of €25,000. The extra €3,700 arose because we hired a second marquee. The venue was also our largest cost, taking 35% of all spending.

  Travel came to €9,100, which was €1,100 over budget. Catering exceeded its €7,000 allocation by €400.

  ## Savings
  Marketing produced the largest saving, with €10,200 spent out of €12,000. Author fees were €1,000 below budget at €19,000, and printing was €400 below at €5,600. Together these savings of €3,200 offset much of the €5,200 overspent elsewhere.

  ## Planning ahead
  Without the venue overspend, the festival would have finished €1,700 under budget. We should therefore settle how many marquees we need before approving the next budget. Booking travel earlier may also help to keep that line under control.
faults:
  - kind: false-growth
    find: "taking 35% of all spending"
    with: "coming in 35% higher than budget"
  - kind: repeated-text
    find: "## Planning ahead\n"
    with: "## Savings\nMarketing produced the largest saving, with €10,200 spent out of €12,000. Author fees were €1,000 below budget at €19,000, and printing was €400 below at €5,600. Together these savings of €3,200 offset much of the €5,200 overspent elsewhere.\n\n## Planning ahead\n"
