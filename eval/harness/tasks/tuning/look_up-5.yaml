- id: zh-v-account-owner
  kind: look_up
  request: 鹭洲船配这个客户是咱们谁在跟？把那位同事的分机和邮箱给我。
  directory:
    - [类别, 名称, 部门或地区, 负责人, 分机, 邮箱]
    - [客户, 鹭洲船配有限公司, 华南, 桑予安, "", ""]
    - [客户, 鹭江船务有限公司, 华南, 简思齐, "", ""]
    - [客户, 北麓农机有限公司, 华北, 管若冰, "", ""]
    - [员工, 桑予安, 销售二部, "", "7342", sangya@hengque.example]
    - [员工, 简思齐, 销售二部, "", "7351", jiansq@hengque.example]
    - [员工, 管若冰, 销售一部, "", "7216", guanrb@hengque.example]
  expect:
    answer:
      has: [桑予安, "7342", sangya@hengque.example]

- id: zh-v-ppe-requisition
  kind: look_up
  request: 车间报上来的劳保需求只写了货号：LB-101要60，LB-205要35，LB-311要12。你去公司目录里查一下品名、单价和供应商，做张请购单Excel，每项一行，带金额，最后给总金额。
  directory:
    - [货号, 品名, 单位, 单价（元）, 供应商]
    - [LB-101, 防割手套, 副, 18.5, 固盾劳保]
    - [LB-102, 丁腈手套, 盒, 32, 固盾劳保]
    - [LB-205, 防雾护目镜, 副, 26, 明甲防护]
    - [LB-206, 焊接面罩, 个, 145, 明甲防护]
    - [LB-310, 防砸鞋, 双, 168, 踏岩鞋业]
    - [LB-311, 绝缘鞋, 双, 192, 踏岩鞋业]
  expect:
    files:
      - format: xlsx
        rows:
          - [防割手套, 固盾劳保, 60, 18.5, 1110]
          - [防雾护目镜, 明甲防护, 35, 26, 910]
          - [绝缘鞋, 踏岩鞋业, 12, 192, 2304]
        numbers: [4324]
        lacks: [防砸鞋, 焊接面罩, 丁腈手套]

- id: en-v-warranty-return
  kind: look_up
  request: "Our label printer, asset tag AS-4471, has died. Look up who supplied it and write them a short warranty return letter in Word, to their named contact at their postal address. Quote the serial number and our account number with them. Fault: the print head stopped heating on 15 February 2027. We'd like a replacement. Sign it Rhiannon Teague, Ostler Foods, and date it 17 February 2027."
  directory:
    - [Type, Name, Reference, Serial number, Supplied by, Contact, Address]
    - [Product, Label printer, Asset AS-4471, ZX88-30417, Kestrane Systems, "", ""]
    - [Product, Label printer, Asset AS-4417, ZX88-30952, Pallister Office, "", ""]
    - [Product, Barcode scanner, Asset AS-4480, BC21-77105, Kestrane Systems, "", ""]
    - [Supplier, Kestrane Systems, Our account KS-6620, "", "", Lionel Mbeki-Rowe, "14 Foundry Walk, Eastmarch"]
    - [Supplier, Pallister Office, Our account PO-1187, "", "", Greta Sandoval, "3 Tanner Court, Willowby"]
  expect:
    files:
      - format: docx
        has:
          - Kestrane Systems
          - Mbeki-Rowe
          - "14 Foundry Walk"
          - ZX88-30417
          - KS-6620
          - [
              "15 Feb",
              "15th Feb",
              "15th of Feb",
              February 15,
              Feb 15,
              Feb. 15,
              "15-Feb",
              "02-15",
              "15/02",
              "15/2/",
              "2/15",
            ]
          - replace
          - Rhiannon Teague
        lacks: [ZX88-30952, Pallister Office, PO-1187]

- id: en-v-first-aiders
  kind: look_up
  request: who are the first aiders at the Dunmoor site? names and extensions, just reply here
  directory:
    - [Name, Site, Job, Extra duty, Extension]
    - [Halvard Penn, Dunmoor, Shift lead, First aider, "2204"]
    - [Marguerite Sole, Dunmoor, Planner, Fire warden, "2217"]
    - [Suki Adeyemi, Dunmoor, Lab technician, First aider, "2261"]
    - [Ivo Castellan, Ashwick, Storekeeper, First aider, "3108"]
    - [Dermot Vane, Dunmoor, Fitter, "", "2275"]
    - [Fenella Croft, Dunmoor, Receptionist, Fire warden; First aider, "2290"]
    - [Noor Whitlock, Ashwick, Buyer, Fire warden, "3142"]
  expect:
    answer:
      has: [Halvard Penn, "2204", Suki Adeyemi, "2261", Fenella Croft, "2290"]
