- id: zh-v-stocktake-notice
  kind: writing
  request: 帮我拟个年中盘点的通知，Word，发各车间和仓库。2027年6月25日（周五）全天盘点，当天停止收发料；各部门6月18日前把盘点人员名单报给财务部邵闻溪（分机6218）；账实差异超过800元的要写书面说明，6月30日前交。分“盘点安排”“人员报送”“差异处理”三个小标题写，600字以内。落款：砺川紧固件有限公司财务部，2027年6月10日。
  expect:
    files:
      - format: docx
        has:
          - ["6月25日", "6月25号", "06-25", "6/25", "06/25", "6.25", "06.25"]
          - ["6月18日", "6月18号", "06-18", "6/18", "06/18", "6.18", "06.18"]
          - ["6月30日", "6月30号", "06-30", "6/30", "06/30", "6.30", "06.30"]
          - 邵闻溪
          - "6218"
          - 砺川紧固件有限公司
          - [收发料, 收料, 发料]
        numbers: [800]
        headings: [盘点安排, 人员报送, 差异处理]
        length: [120, 660]

- id: zh-v-misprint-statement
  kind: writing
  request: 客户催着要情况说明，附件是我随手记的，你整理成一份正式的PDF给他们。把经过、原因、怎么补救说清楚，数量和时间以最后核实的为准，之前估的数就别写了。标了“内部”的不能出现。
  files:
    记录.txt:
      text: |
        客户：澄屿文具有限公司　我方：墨槐印务有限公司
        订单 MH-70412，产品目录册 6000 本，2027年4月12日交的货
        4月13日客户反映部分册子封底的客服电话印错，当时估计有1750本
        4月14日去客户仓库逐箱清点，核实印错的是1360本，其余没问题
        原因：第二次上机时误用了旧版文件
        （内部）当班的是卜庆元，本月绩效扣一档
        补救：印错的全部免费重印，错的我们拉回销毁，运费我们出。2027年4月21日前送到，已和车间确认
        以后：上机前双人核对文件版本
        对接人：业务部 阮清荷
        说明的落款日期写2027年4月15日
  expect:
    files:
      - format: pdf
        has:
          - 澄屿文具
          - 墨槐印务
          - MH-70412
          - ["4月21日", "4月21号", "04-21", "4/21", "04/21", "4.21", "04.21"]
          - [旧版, 旧的, 旧稿, 老版, 旧文件]
          - [双人, 两人, 两名, 二人]
        numbers: [1360]
        lacks: [卜庆元, 绩效, "1750", "1,750"]

- id: zh-v-retirement-speech
  kind: writing
  request: 我们质检科的老师傅闵守诚要退休了，2027年9月17日开欢送会，我是科长得讲两句。他1993年进厂，干了34年，带出来27个徒弟；2011年有一回他半夜复检，拦下了一批有裂纹的阀体，厂里到现在还在说。口头禅是“差一丝也是差”，这句一定要用上。退休后他打算回老家种猕猴桃。写个发言稿吧，450到650字，亲切点，别整官话，给我Word。
  expect:
    files:
      - format: docx
        has:
          - [闵守诚, 闵师傅]
          - 差一丝也是差
          - ["34年", 三十四年, "34个", 三十四个, 三十四载, "34载"]
          - ["27", 二十七]
          - 阀体
          - 猕猴桃
        length: [410, 720]

- id: en-v-employment-letter
  kind: writing
  request: "Need an employment verification letter as a PDF, one page, dated 11 May 2027, addressed to Ms Odile Farraday at Thornmere Lettings. Details are in the HR record. Confirm current job title, start date, and that it's a permanent full-time post. He has NOT consented to us sharing pay, and nothing about absence or his old role either. From me: Bronwen Achterberg, HR Adviser, Quillon Marine Coatings."
  files:
    hr-record.txt:
      text: |
        Name: Tobias Nwachukwu
        Joined the company: 16 August 2021, as Trainee Surveyor
        Current job title: Senior Estimator
        Contract: permanent, full-time
        Salary: GBP 47,300
        Sickness absence, last 12 months: 6 days
        Office: Harbour Road
  expect:
    files:
      - format: pdf
        has:
          - Farraday
          - Tobias Nwachukwu
          - Senior Estimator
          - [
              "16 Aug",
              "16th Aug",
              "16th of Aug",
              August 16,
              Aug 16,
              Aug. 16,
              "16-Aug",
              "08-16",
              "16/08",
              "16/8/",
              "8/16",
            ]
          - "2021"
          - permanent
          - [full-time, full time]
          - Bronwen Achterberg
          - Quillon Marine Coatings
          - ["11 May", "11th May", "11th of May", May 11, May. 11, "11-May", "05-11", "11/05", "11/5/", "5/11"]
        lacks: ["47,300", "47300", sickness, Trainee Surveyor]
        length: [50, 400]

- id: en-v-cover-handover
  kind: writing
  request: "I'm off from 12 July to 30 July 2027 and Imogen is covering for me. Could you turn my brain dump into a proper handover note in Word? Three headings please: Deadlines, Open issues, Who to ask. Put the deadlines in date order. Keep it under 400 words, and leave out my personal reminders, obviously."
  files:
    brain-dump.txt:
      text: |
        board papers have to go out 27 July, draft is in the Governance folder
        Pellworth Interiors billed us twice for PO-5583, £2,940. waiting on a credit note, DON'T pay the second invoice
        personal: find passport
        franking machine lease - give notice by 14 July or it rolls over for a year
        anything about invoices -> Casimir Holt, ext 341
        the side door card reader keeps dropping out, engineer has been called but no date yet
        fleet insurance renewal form due back to the broker 20 July
        personal: book the cattery
        building and door problems -> Yewande Brisco, ext 377
  expect:
    files:
      - format: docx
        headings: [Deadlines, Open issues, Who to ask]
        has:
          - Imogen
          - PO-5583
          - Casimir
          - Yewande
          - ["14 Jul", "14th Jul", "14th of Jul", July 14, Jul 14, Jul. 14, "14-Jul", "07-14", "14/07", "14/7/", "7/14"]
          - ["20 Jul", "20th Jul", "20th of Jul", July 20, Jul 20, Jul. 20, "20-Jul", "07-20", "20/07", "20/7/", "7/20"]
          - ["27 Jul", "27th Jul", "27th of Jul", July 27, Jul 27, Jul. 27, "27-Jul", "07-27", "27/07", "27/7/", "7/27"]
        numbers: [2940]
        in_order: [franking, insurance, board]
        lacks: [passport, cattery]
        length: [70, 430]

- id: en-v-ropeworks-release
  kind: writing
  request: 'press release pls, docx, 250-350 words. Haldane & Voss Ropeworks is opening a second factory at Skerry Quay on 18 October 2027. £3.4 million investment, 46 new jobs, 12 of them apprenticeships. It will make mooring lines out of recycled fishing nets. Use this quote from our MD Petra Lindqvist-Obi word for word: "Every net we take out of the harbour is a rope we can put back to work." No other quotes. End with a Notes to editors section (founded 1908, family owned, media contact press@haldanevoss.example).'
  expect:
    files:
      - format: docx
        has:
          - Skerry Quay
          - [
              "18 Oct",
              "18th Oct",
              "18th of Oct",
              October 18,
              Oct 18,
              Oct. 18,
              "18-Oct",
              "10-18",
              "18/10",
              "18/10/",
              "10/18",
            ]
          - ["3.4 million", "3.4m", "3,400,000"]
          - ["46", forty-six]
          - ["12", twelve]
          - apprentice
          - Petra Lindqvist-Obi
          - Every net we take out of the harbour is a rope we can put back to work
          - press@haldanevoss.example
        in_order: [Skerry Quay, Notes to editors, "1908"]
        length: [225, 400]
