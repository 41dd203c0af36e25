<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>psobp</name>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>100 people like this</source>
      <translation>100 名情况相似者</translation>
    </message>
    <message>
      <source>100 − specificity, %</source>
      <translation>100 − 特异度，%</translation>
    </message>
    <message>
      <source>80% range: from</source>
      <translation>80% 预测区间下限</translation>
    </message>
    <message>
      <source>80% range: to</source>
      <translation>80% 预测区间上限</translation>
    </message>
    <message>
      <source>80% range: {low} to later than {high}</source>
      <translation>80% 预测区间：{low} 岁至 {high} 岁以后</translation>
    </message>
    <message>
      <source>80% range: {low} to {high}</source>
      <translation>80% 预测区间：{low} 岁至 {high} 岁</translation>
    </message>
    <message>
      <source>A cases-only model wastes the {n:,} healthy {n:row|rows} and cannot give a healthy person's risk. A follow-up or survey model uses them.</source>
      <translation>仅病例模型不纳入 {n:,} 行未发病者的数据，也不能估计健康人的发病风险。建议改用随访或横断面模型。</translation>
    </message>
    <message>
      <source>A category needs no cuts.</source>
      <translation>分类变量无需设置切点。</translation>
    </message>
    <message>
      <source>A column needs a name of its own, and “{name}” is not one.</source>
      <translation>列名不能为空或重复，“{name}”不可用。</translation>
    </message>
    <message>
      <source>A decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>A double quote in row {row} is never closed.</source>
      <translation>第 {row} 行有未闭合的双引号。</translation>
    </message>
    <message>
      <source>A follow-up needs the age at the exam, or the dates of birth and of the exam. Choose them in the Data step, or give psobp the option --exam-age.</source>
      <translation>随访数据需要体检时年龄，或出生日期和体检日期。请在“数据”步骤中指定，或在 psobp 中使用 --exam-age。</translation>
    </message>
    <message>
      <source>A follow-up table must say who stayed healthy, or its risks would be far too high. Choose the event column, or the column with the age last seen.</source>
      <translation>随访数据必须标明未发病者，否则会严重高估风险。请指定“是否发病”列或“末次随访时年龄”列。</translation>
    </message>
    <message>
      <source>A high pressure counts only if the next visit shows the onset too. Each person's last visit then only confirms the one before it.</source>
      <translation>血压升高后，下次体检仍符合发病标准才判为发病。每人的末次体检仅用于确认前一次的结果。</translation>
    </message>
    <message>
      <source>A lost password cannot be recovered, and the project is lost with it.</source>
      <translation>密码一旦遗失便无法找回，项目也将无法再打开。</translation>
    </message>
    <message>
      <source>A patient's history needs it</source>
      <translation>分析既往血压需要此变量</translation>
    </message>
    <message>
      <source>A pressure's mean over visits moves with it.</source>
      <translation>历次体检的血压均值随该血压同步变化。</translation>
    </message>
    <message>
      <source>A project holds your patients' records. With a password, nobody can read the file without it. Leave both boxes empty for no password.</source>
      <translation>项目中含有患者记录，建议设置密码。如不设密码，请将两栏留空。</translation>
    </message>
    <message>
      <source>A query can only read. Remove INTO OUTFILE or INTO DUMPFILE.</source>
      <translation>查询只能读取数据。请去掉 INTO OUTFILE 或 INTO DUMPFILE。</translation>
    </message>
    <message>
      <source>A sheet spans over {limit:,} cells. Look for a stray cell far from the table.</source>
      <translation>有一张工作表的范围超过 {limit:,} 个单元格。请检查远离表格的位置是否有多余的单元格。</translation>
    </message>
    <message>
      <source>A table needs at least one column.</source>
      <translation>表格至少需要一列。</translation>
    </message>
    <message>
      <source>A table needs at least one row.</source>
      <translation>表格至少需要一行。</translation>
    </message>
    <message>
      <source>A thousands mark</source>
      <translation>千位分隔符</translation>
    </message>
    <message>
      <source>A typical case</source>
      <translation>一般病例</translation>
    </message>
    <message>
      <source>A typical person of this age</source>
      <translation>指标居中的同龄人</translation>
    </message>
    <message>
      <source>A visit already shows the onset</source>
      <translation>体检记录已符合发病标准</translation>
    </message>
    <message>
      <source>ACO-BP</source>
      <translation>蚁群 BP</translation>
    </message>
    <message>
      <source>AUC {when}</source>
      <translation>AUC（{when}）</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>About age {age}</source>
      <translation>约 {age} 岁</translation>
    </message>
    <message>
      <source>About {n:.0f} in 100</source>
      <translation>每 100 人中约有 {n:.0f} 人</translation>
    </message>
    <message>
      <source>Acceleration</source>
      <translation>加速因子</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确度</translation>
    </message>
    <message>
      <source>Accuracy may be lower in another clinic or population. Test the model there before use.</source>
      <translation>用于其他机构或人群时，准确度可能下降，使用前请先做外部验证。</translation>
    </message>
    <message>
      <source>Accuracy was estimated by {n}-fold cross-validation of the whole pipeline, with a person's rows in one fold. A linear model and a model without attributes were fitted in the same folds. The 95% intervals of the accuracy figures come from a bootstrap over people.</source>
      <translation>对整个建模流程进行 {n} 折交叉验证以估计准确度，同一人的各行归入同一折。线性模型和空模型在相同的各折上拟合。准确度指标的 95% 置信区间由以人为单位的自助法获得。</translation>
    </message>
    <message>
      <source>Accuracy, with 95% intervals</source>
      <translation>准确性及 95% 置信区间</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>实际值</translation>
    </message>
    <message>
      <source>Actual against predicted</source>
      <translation>实际值与预测值</translation>
    </message>
    <message>
      <source>Actual and predicted</source>
      <translation>实际值与预测值</translation>
    </message>
    <message>
      <source>Actual, years</source>
      <translation>实际值（岁）</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>自适应</translation>
    </message>
    <message>
      <source>Adaptive-rate BP</source>
      <translation>自适应学习率 BP</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a band</source>
      <translation>添加分层</translation>
    </message>
    <message>
      <source>Add a column</source>
      <translation>添加列</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>添加文件</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add or derive a column…</source>
      <translation>添加列或计算新列…</translation>
    </message>
    <message>
      <source>Add row at the end</source>
      <translation>在末尾添加行</translation>
    </message>
    <message>
      <source>Added by you</source>
      <translation>手动添加</translation>
    </message>
    <message>
      <source>Added {files} to the table. Undo takes {n:it|them} out again.</source>
      <translation>已添加 {files}，可撤销。</translation>
    </message>
    <message>
      <source>Adds this × the sum of squared weights.</source>
      <translation>适应值另加：此值 × 权值平方和。</translation>
    </message>
    <message>
      <source>Age</source>
      <translation>年龄</translation>
    </message>
    <message>
      <source>Age at onset among similar people who developed {name}</source>
      <translation>情况相似的{name}患者的发病年龄</translation>
    </message>
    <message>
      <source>Age at onset of {name} among similar people in a survey</source>
      <translation>情况相似者的{name}发病年龄（横断面调查）</translation>
    </message>
    <message>
      <source>Age at onset of {name} for healthy people like this</source>
      <translation>情况相似且尚未患病者的{name}发病年龄</translation>
    </message>
    <message>
      <source>Age at onset or when last seen, years</source>
      <translation>发病或末次观察时的年龄（岁）</translation>
    </message>
    <message>
      <source>Age between two dates</source>
      <translation>按两个日期计算年龄</translation>
    </message>
    <message>
      <source>Age last healthy</source>
      <translation>末次正常时年龄</translation>
    </message>
    <message>
      <source>Age last seen</source>
      <translation>末次随访时年龄</translation>
    </message>
    <message>
      <source>Age of {person}, years</source>
      <translation>{person} 的年龄（岁）</translation>
    </message>
    <message>
      <source>Age, years</source>
      <translation>年龄（岁）</translation>
    </message>
    <message>
      <source>Ages and risks assume that the person lives that long.</source>
      <translation>未考虑死亡等竞争风险。</translation>
    </message>
    <message>
      <source>All are in one unit</source>
      <translation>单位全部相同</translation>
    </message>
    <message>
      <source>All columns</source>
      <translation>所有列</translation>
    </message>
    <message>
      <source>All sites, pooled</source>
      <translation>各中心合并</translation>
    </message>
    <message>
      <source>All the rest</source>
      <translation>其余指标合计</translation>
    </message>
    <message>
      <source>All {n:,} usable rows were in training, so this table cannot test the model.</source>
      <translation>此表的 {n:,} 行有效记录均已用于训练，不能用于外部验证。</translation>
    </message>
    <message>
      <source>Already present</source>
      <translation>已发病</translation>
    </message>
    <message>
      <source>Ambiguous</source>
      <translation>有歧义</translation>
    </message>
    <message>
      <source>An attribute</source>
      <translation>是预测变量</translation>
    </message>
    <message>
      <source>An earlier pressure reached {systolic:g}/{diastolic:g}, which this model counts as the onset. It is only for people who have not had that</source>
      <translation>既往血压曾 ≥{systolic:g}/{diastolic:g} mmHg，已符合本模型的发病标准。本模型仅适用于尚未发病者</translation>
    </message>
    <message>
      <source>An identifier</source>
      <translation>是编号</translation>
    </message>
    <message>
      <source>An xlsx sheet holds {limit:,} rows. Use .csv.</source>
      <translation>xlsx 工作表最多 {limit:,} 行。请改用 .csv。</translation>
    </message>
    <message>
      <source>Another date</source>
      <translation>其他日期</translation>
    </message>
    <message>
      <source>Answer the question above first.</source>
      <translation>请先回答上方的问题。</translation>
    </message>
    <message>
      <source>Ant colony</source>
      <translation>蚁群算法</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Apply a saved set-up</source>
      <translation>应用已存的列设置</translation>
    </message>
    <message>
      <source>Apply a saved set-up…</source>
      <translation>应用已存的列设置…</translation>
    </message>
    <message>
      <source>Arranging rows</source>
      <translation>正在排序和筛选</translation>
    </message>
    <message>
      <source>As attributes are added</source>
      <translation>逐个纳入变量</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>按原值</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Attribute importance</source>
      <translation>变量重要性</translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Attributes and missing data</source>
      <translation>变量与缺失数据</translation>
    </message>
    <message>
      <source>Attributes used: {names}.</source>
      <translation>纳入的变量：{names}。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic search</source>
      <translation>自动搜索</translation>
    </message>
    <message>
      <source>BMI</source>
      <translation>体重指数</translation>
    </message>
    <message>
      <source>BMI from weight and height</source>
      <translation>按身高、体重计算体重指数</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Background, objectives and intended users</source>
      <translation>研究背景、目的与预期使用者</translation>
    </message>
    <message>
      <source>Backpropagation</source>
      <translation>反向传播</translation>
    </message>
    <message>
      <source>Backpropagation then carries on from the swarm's best.</source>
      <translation>随后，BP 从粒子群的最优解继续训练。</translation>
    </message>
    <message>
      <source>Band by {years:g}-year risk: {name}</source>
      <translation>{years:g} 年风险分层：{name}</translation>
    </message>
    <message>
      <source>Based on</source>
      <translation>预测依据</translation>
    </message>
    <message>
      <source>Basic PSO-BP</source>
      <translation>基本 PSO-BP</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>Before {when}</source>
      <translation>{when} 之前</translation>
    </message>
    <message>
      <source>Before, and on the new people</source>
      <translation>以往与新人群上的表现</translation>
    </message>
    <message>
      <source>Beside the published Framingham equation</source>
      <translation>与已发表的 Framingham 方程比较</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最优</translation>
    </message>
    <message>
      <source>Best seed</source>
      <translation>最好结果</translation>
    </message>
    <message>
      <source>Best so far</source>
      <translation>目前最优</translation>
    </message>
    <message>
      <source>Best: trial {n}. {sentence}</source>
      <translation>最优：第 {n} 次试验。{sentence}</translation>
    </message>
    <message>
      <source>Best: {n} hidden nodes.</source>
      <translation>最优：{n} 个隐节点。</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>区间数</translation>
    </message>
    <message>
      <source>Blood pressure check</source>
      <translation>血压提示单</translation>
    </message>
    <message>
      <source>Boolean reasoning</source>
      <translation>布尔推理</translation>
    </message>
    <message>
      <source>Both are judged on the {n:,} rows that the equation accepts, at those of its horizons (1, 2 and 4 years) that the data support. {parents}</source>
      <translation>两者均在该方程适用的 {n:,} 行上评价，时限取其 1、2、4 年中数据所支持者。{parents}</translation>
    </message>
    <message>
      <source>Brackets hold 95% intervals.</source>
      <translation>括号内为 95% 置信区间。</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Brier 评分</translation>
    </message>
    <message>
      <source>Brier score {when}</source>
      <translation>Brier 评分（{when}）</translation>
    </message>
    <message>
      <source>Build a model</source>
      <translation>建立模型</translation>
    </message>
    <message>
      <source>By the risk within</source>
      <translation>预测年限</translation>
    </message>
    <message>
      <source>By this person's record, {name} is already present.</source>
      <translation>根据既往记录，已符合{name}的发病标准。</translation>
    </message>
    <message>
      <source>By {name}, nobody was first examined later than the others, so there are no later people to test on.</source>
      <translation>按 {name}，所有人的首次体检时间相同，没有可供检验的较晚人群。</translation>
    </message>
    <message>
      <source>C index</source>
      <translation>C 指数</translation>
    </message>
    <message>
      <source>CSV text</source>
      <translation>CSV 文本</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>校准</translation>
    </message>
    <message>
      <source>Calibration at {t:g} {t:year|years}</source>
      <translation>校准曲线（{t:g} 年）</translation>
    </message>
    <message>
      <source>Calibration by age {t:g}</source>
      <translation>校准曲线（{t:g} 岁前）</translation>
    </message>
    <message>
      <source>Calibration slope {when}</source>
      <translation>校准斜率（{when}）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Candidates with different penalties, which may include a linear model, were blended by their error on rows held out within the training data.</source>
      <translation>惩罚强度不同的候选模型（可包括线性模型）按其在训练数据内部留出行上的误差加权组合。</translation>
    </message>
    <message>
      <source>Cannot derive {formula} from {sources}. An age needs two date columns, BMI needs weight and height as numbers, and a pressure needs one column such as 120/80.</source>
      <translation>无法由 {sources} 计算 {formula}。年龄需要两个日期列，体重指数需要数值型的体重和身高，血压需要形如 120/80 的列。</translation>
    </message>
    <message>
      <source>Cannot open {file}. If it is open in another program, such as Excel, close it there. Otherwise, ask for permission to read it.</source>
      <translation>无法打开 {file}。如果它已在 Excel 等其他程序中打开，请先在那里关闭；否则请申请读取权限。</translation>
    </message>
    <message>
      <source>Cannot open {file}: {reason}.</source>
      <translation>无法打开 {file}：{reason}。</translation>
    </message>
    <message>
      <source>Cannot save {file}: {reason}. Nothing was changed; try another folder.</source>
      <translation>无法保存 {file}：{reason}。原文件未改动，请换一个文件夹。</translation>
    </message>
    <message>
      <source>Cases and healthy people, each seen once (survey)</source>
      <translation>病例和未发病者各调查一次（横断面）</translation>
    </message>
    <message>
      <source>Cases like this</source>
      <translation>情况相似的病例</translation>
    </message>
    <message>
      <source>Cases only</source>
      <translation>仅病例</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>分类</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Change a role</source>
      <translation>更改列的角色</translation>
    </message>
    <message>
      <source>Change the kind of table</source>
      <translation>更改数据类型</translation>
    </message>
    <message>
      <source>Change the onset rule</source>
      <translation>更改发病标准</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Check a model on new data</source>
      <translation>用新数据检查模型</translation>
    </message>
    <message>
      <source>Check a model on new data first.</source>
      <translation>请先用新数据检查模型。</translation>
    </message>
    <message>
      <source>Check a model on new data…</source>
      <translation>用新数据检查模型…</translation>
    </message>
    <message>
      <source>Checking the table…</source>
      <translation>正在检查表格…</translation>
    </message>
    <message>
      <source>Choose a column for each item on the left.</source>
      <translation>请为左侧每项指标选择对应的列。</translation>
    </message>
    <message>
      <source>Choose a model, and newer records that show who had the onset: a table, files of visits or a project. You will see what has drifted, and can save an updated model. The old file stays as it is.</source>
      <translation>请选择一个模型，以及能看出谁已发病的较新记录：表格、就诊记录文件或项目。随后可查看哪些方面发生了漂移，并保存更新后的模型。原文件保持不变。</translation>
    </message>
    <message>
      <source>Choose a model…</source>
      <translation>选择模型…</translation>
    </message>
    <message>
      <source>Choose a table, or type a query.</source>
      <translation>请选择一张表，或输入查询。</translation>
    </message>
    <message>
      <source>Choose either an onset age or a length of follow-up, not both.</source>
      <translation>发病年龄和随访时长只能选一个。</translation>
    </message>
    <message>
      <source>Choose new data…</source>
      <translation>选择新数据…</translation>
    </message>
    <message>
      <source>Choose the column that holds the age at onset.</source>
      <translation>请选择发病年龄所在的列。</translation>
    </message>
    <message>
      <source>Choose who had the onset first.</source>
      <translation>请先选择“是否发病”列。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>请选择…</translation>
    </message>
    <message>
      <source>Cigarettes a day</source>
      <translation>每日吸烟支数</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Clinic</source>
      <translation>医疗机构</translation>
    </message>
    <message>
      <source>Clinician's notes</source>
      <translation>医师备注</translation>
    </message>
    <message>
      <source>Clinician's signature: {line}</source>
      <translation>医师签名：{line}</translation>
    </message>
    <message>
      <source>Clinicians see these words. The file holds no patient's row.</source>
      <translation>以下内容会显示给医护人员。模型文件不含任何患者记录。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column set-up</source>
      <translation>列设置</translation>
    </message>
    <message>
      <source>Combining the tables</source>
      <translation>正在合并表格</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>方法比较</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Completion</source>
      <translation>缺失值处理</translation>
    </message>
    <message>
      <source>Compute, in epochs</source>
      <translation>计算量（折合轮数）</translation>
    </message>
    <message>
      <source>Computed</source>
      <translation>自动计算</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>疾病</translation>
    </message>
    <message>
      <source>Confirm at the next visit</source>
      <translation>须经下次体检确认</translation>
    </message>
    <message>
      <source>Confirming on reserved rows</source>
      <translation>正在用预留数据验证</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒定</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>收敛曲线</translation>
    </message>
    <message>
      <source>Convert from {unit} to {into}</source>
      <translation>从 {unit} 换算为 {into}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>Copy with headings</source>
      <translation>连同表头复制</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦衰减</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Cross-validation</source>
      <translation>交叉验证</translation>
    </message>
    <message>
      <source>Current age</source>
      <translation>当前年龄</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Cuts</source>
      <translation>切点</translation>
    </message>
    <message>
      <source>Cuts…</source>
      <translation>切点…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>出生日期</translation>
    </message>
    <message>
      <source>Date: {date}</source>
      <translation>日期：{date}</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>Decision curve {when}</source>
      <translation>决策曲线（{when}）</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete columns</source>
      <translation>删除列</translation>
    </message>
    <message>
      <source>Delete rows</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Delete runs</source>
      <translation>删除训练记录</translation>
    </message>
    <message>
      <source>Delete the run in use, with its model and its tests? Undo brings it back.</source>
      <translation>要删除正在使用的训练记录及其模型和外部验证结果吗？删除后可撤销。</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Diabetes</source>
      <translation>糖尿病</translation>
    </message>
    <message>
      <source>Diagnosed or treated for {name}</source>
      <translation>{name}已确诊或在治疗</translation>
    </message>
    <message>
      <source>Diagnosis</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>Diastolic</source>
      <translation>舒张压</translation>
    </message>
    <message>
      <source>Diastolic pressure</source>
      <translation>舒张压</translation>
    </message>
    <message>
      <source>Diastolic, from 120/80</source>
      <translation>从“120/80”中提取舒张压</translation>
    </message>
    <message>
      <source>Diet</source>
      <translation>饮食</translation>
    </message>
    <message>
      <source>Differences in onset age in a linear model</source>
      <translation>线性模型的发病年龄差异</translation>
    </message>
    <message>
      <source>Different people</source>
      <translation>不是同一人</translation>
    </message>
    <message>
      <source>Differs from the preset. Reset to {value}.</source>
      <translation>与预设不同。点击恢复为 {value}。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Discretiser</source>
      <translation>离散化</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <source>Does the swarm help? Eight methods on the same folds, at equal compute.</source>
      <translation>比较八种方法，评估粒子群的作用。各方法的数据划分和计算量相同。</translation>
    </message>
    <message>
      <source>Drag the line on the curve, or type a risk.</source>
      <translation>拖动曲线上的竖线，或输入风险值。</translation>
    </message>
    <message>
      <source>Drift</source>
      <translation>变化幅度</translation>
    </message>
    <message>
      <source>Drifted</source>
      <translation>已漂移</translation>
    </message>
    <message>
      <source>Drinking</source>
      <translation>饮酒</translation>
    </message>
    <message>
      <source>Drop rows</source>
      <translation>删除有缺失的行</translation>
    </message>
    <message>
      <source>Duplicated</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>Each band reaches up to the next. The answer and the sheet show the patient's band with your words. The app adds no advice of its own.</source>
      <translation>每一层的上限即下一层的下限。预测结果和报告会显示患者所在的分层及您填写的随访建议，程序本身不提供任何建议。</translation>
    </message>
    <message>
      <source>Each change starts a quick preview. Press Start for the full run.</source>
      <translation>每次修改参数后自动快速预览。点击“开始”进行完整训练。</translation>
    </message>
    <message>
      <source>Each chart below gives the model's average forecast if everyone had that value, and kept their other attributes.</source>
      <translation>以下各图为所有人均取该值、其他变量不变时，模型的平均预测。</translation>
    </message>
    <message>
      <source>Each chart below gives the model's forecast for a typical person with that value.</source>
      <translation>以下各图为典型个体取该值时模型的预测。</translation>
    </message>
    <message>
      <source>Each method's error on held-out rows will appear here.</source>
      <translation>这里将显示各方法的验证误差。</translation>
    </message>
    <message>
      <source>Each network had one hidden layer of {n} {n:node|nodes} (activation: {activation}).</source>
      <translation>每个网络含一个隐含层，共 {n} 个节点（激活函数：{activation}）。</translation>
    </message>
    <message>
      <source>Each of {n} sites was tested in turn, with the whole pipeline trained on people who were never seen there.</source>
      <translation>{n} 个中心依次接受检验，每次整个流程都只用从未在该中心就诊的人训练。</translation>
    </message>
    <message>
      <source>Each onset is taken to have come between {column} and the visit that found it.</source>
      <translation>按区间删失处理：发病时间介于 {column} 与查出发病的那次体检之间。</translation>
    </message>
    <message>
      <source>Each particle is one set of weights, drawn in two dimensions. The spread falls as the particles gather round the best.</source>
      <translation>每个粒子是一组权值，图中为其二维投影。粒子向最优解聚集时，分散程度随之下降。</translation>
    </message>
    <message>
      <source>Each site, held out in turn</source>
      <translation>依次留出各中心</translation>
    </message>
    <message>
      <source>Earlier visits</source>
      <translation>既往体检次数</translation>
    </message>
    <message>
      <source>Edit cell</source>
      <translation>编辑单元格</translation>
    </message>
    <message>
      <source>Education</source>
      <translation>文化程度</translation>
    </message>
    <message>
      <source>Eligibility, and treatments received</source>
      <translation>纳入与排除标准，以及所接受的治疗</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空列</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Entropy (MDL)</source>
      <translation>信息熵（MDL）</translation>
    </message>
    <message>
      <source>Epoch</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Epoch kept</source>
      <translation>保留的轮次</translation>
    </message>
    <message>
      <source>Epoch {n:,}</source>
      <translation>第 {n:,} 轮</translation>
    </message>
    <message>
      <source>Epoch {n}</source>
      <translation>第 {n} 轮</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>训练轮数</translation>
    </message>
    <message>
      <source>Equal frequency</source>
      <translation>等频</translation>
    </message>
    <message>
      <source>Error by hidden nodes</source>
      <translation>隐节点数与误差</translation>
    </message>
    <message>
      <source>Ethics approval and consent</source>
      <translation>伦理审批与知情同意</translation>
    </message>
    <message>
      <source>Every attribute is forced out. Let at least one back in.</source>
      <translation>所有变量都被强制排除了。请至少保留一个。</translation>
    </message>
    <message>
      <source>Every attribute is missing</source>
      <translation>各项指标均未填写</translation>
    </message>
    <message>
      <source>Every healthy visit that had a later one was a row, followed from that day. A value that a visit lacked was the person's latest earlier one, if any.</source>
      <translation>每次未发病且之后还有体检的记录作为一行，从当天起随访。某次体检缺少的数值，取此人之前最近一次的数值（如有）。</translation>
    </message>
    <message>
      <source>Every particle</source>
      <translation>每个粒子</translation>
    </message>
    <message>
      <source>Every row has the same decision, so no attribute is needed.</source>
      <translation>所有记录的结局相同，无需任何变量。</translation>
    </message>
    <message>
      <source>Every row with an age would count as an onset, though they differ in {column}. Choose it as the event column, or set its meaning to none.</source>
      <translation>凡填有年龄的行都将计为发病，但这些行的 {column} 并不相同。请将其设为“是否发病”列，或将其含义改为“未指定”。</translation>
    </message>
    <message>
      <source>Every training run reduces the attributes with these settings, afresh in each fold. Here you see the result on all rows. Rank is the reducer's own order, not the size of an effect.</source>
      <translation>每次训练都会按这些设置约简变量，且每一折都重新约简。此处显示基于全部数据的结果。排序只是约简算法给出的先后，不代表作用大小。</translation>
    </message>
    <message>
      <source>Everyone</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Exactly right</source>
      <translation>完全准确</translation>
    </message>
    <message>
      <source>Exam</source>
      <translation>基线</translation>
    </message>
    <message>
      <source>Exam age</source>
      <translation>体检时年龄</translation>
    </message>
    <message>
      <source>Exam date</source>
      <translation>体检日期</translation>
    </message>
    <message>
      <source>Examined at {exam:.1f}, and still healthy at {healthy:.1f}.</source>
      <translation>基线 {exam:.1f} 岁，随访至 {healthy:.1f} 岁未发病。</translation>
    </message>
    <message>
      <source>Examined at {exam:.1f}, last healthy at {healthy:.1f}, found at {found:.1f}.</source>
      <translation>基线 {exam:.1f} 岁，末次正常 {healthy:.1f} 岁，{found:.1f} 岁时查出发病。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export as PNG or SVG…</source>
      <translation>导出为 PNG 或 SVG…</translation>
    </message>
    <message>
      <source>Export forecasts…</source>
      <translation>导出预测…</translation>
    </message>
    <message>
      <source>Export plot</source>
      <translation>导出图表</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>导出表格</translation>
    </message>
    <message>
      <source>Export table…</source>
      <translation>导出表格…</translation>
    </message>
    <message>
      <source>Export the list…</source>
      <translation>导出名单…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Fails</source>
      <translation>未通过</translation>
    </message>
    <message>
      <source>Fairness between groups of people</source>
      <translation>不同人群间的公平性</translation>
    </message>
    <message>
      <source>Family history</source>
      <translation>家族史</translation>
    </message>
    <message>
      <source>Fetched {rows:,} rows</source>
      <translation>已读取 {rows:,} 行</translation>
    </message>
    <message>
      <source>Fewer than 1 in 100</source>
      <translation>每 100 人中不足 1 人</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Figure (95% interval)</source>
      <translation>评价指标（95% 置信区间）</translation>
    </message>
    <message>
      <source>Figure {n}. {title}</source>
      <translation>图 {n}　{title}</translation>
    </message>
    <message>
      <source>Fill gaps with the mean or mode, or drop their rows.</source>
      <translation>用均值或众数填补缺失值，或删除这些行。</translation>
    </message>
    <message>
      <source>Fill in the form first.</source>
      <translation>请先填写完整。</translation>
    </message>
    <message>
      <source>Filled in with typical values: {parts}.</source>
      <translation>已用典型值填补：{parts}。</translation>
    </message>
    <message>
      <source>Filled with</source>
      <translation>填补值</translation>
    </message>
    <message>
      <source>Filled: onset within {years:g} {years:year|years}</source>
      <translation>实心：{years:g} 年内发病</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>筛选行</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find and replace</source>
      <translation>查找和替换</translation>
    </message>
    <message>
      <source>First rows</source>
      <translation>数据预览</translation>
    </message>
    <message>
      <source>First rows of {table}</source>
      <translation>{table} 数据预览</translation>
    </message>
    <message>
      <source>First source row</source>
      <translation>首次出现位置</translation>
    </message>
    <message>
      <source>Fitness is taken on this many rows. 0: all.</source>
      <translation>用于计算适应值的行数。0：全部。</translation>
    </message>
    <message>
      <source>Fitness penalty</source>
      <translation>适应值惩罚</translation>
    </message>
    <message>
      <source>Fitted line</source>
      <translation>拟合直线</translation>
    </message>
    <message>
      <source>Fitted to these people without shrinkage. Each figure holds the other attributes fixed, and is an association, not a cause. Gaps take the mean or the commonest level. A dash marks what the data cannot estimate.</source>
      <translation>在本人群中拟合，未作收缩。各数值均已校正其他变量，表示关联而非因果。缺失值以均值或最常见的类别填补。短横线表示数据不足以估计。</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折数</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Follow-up</source>
      <translation>随访</translation>
    </message>
    <message>
      <source>Follow-up, years</source>
      <translation>随访时间（年）</translation>
    </message>
    <message>
      <source>For analysts and researchers</source>
      <translation>供数据分析与科研人员使用</translation>
    </message>
    <message>
      <source>For another year of the same people, add its file to the model's project and train again, instead of updating here.</source>
      <translation>如果是同一批人新一年的体检，请把新文件添加到该模型的项目中重新训练，而不要在此更新。</translation>
    </message>
    <message>
      <source>For clinicians</source>
      <translation>供临床医生使用</translation>
    </message>
    <message>
      <source>For every 100 onsets that it expected {when}, there were {observed:.0f}.</source>
      <translation>模型每预期 100 例发病（{when}），实际有 {observed:.0f} 例。</translation>
    </message>
    <message>
      <source>For example: adults at our clinic, 2010 to 2024</source>
      <translation>例如：本院 2010 至 2024 年体检的成年人</translation>
    </message>
    <message>
      <source>For this kind of table, choose the column “{role}” above.</source>
      <translation>此类数据需要在上方指定“{role}”列。</translation>
    </message>
    <message>
      <source>Force in</source>
      <translation>强制保留</translation>
    </message>
    <message>
      <source>Force out</source>
      <translation>强制排除</translation>
    </message>
    <message>
      <source>Forced in</source>
      <translation>强制保留的变量</translation>
    </message>
    <message>
      <source>Forced out</source>
      <translation>强制排除的变量</translation>
    </message>
    <message>
      <source>Forecast given</source>
      <translation>已预测</translation>
    </message>
    <message>
      <source>Forecast of {name}</source>
      <translation>{name}发病预测报告</translation>
    </message>
    <message>
      <source>Forecasts start from this age</source>
      <translation>此年龄是预测的起点</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>计算方式</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>查出发病</translation>
    </message>
    <message>
      <source>Found per 100 onsets</source>
      <translation>每 100 例发病检出数</translation>
    </message>
    <message>
      <source>Framingham equation</source>
      <translation>Framingham 方程</translation>
    </message>
    <message>
      <source>Framingham equation, published in 2008</source>
      <translation>弗雷明汉方程，2008 年发表</translation>
    </message>
    <message>
      <source>From a risk of</source>
      <translation>风险下限</translation>
    </message>
    <message>
      <source>From {when} on</source>
      <translation>{when} 起</translation>
    </message>
    <message>
      <source>Funding and conflicts of interest</source>
      <translation>资助来源与利益冲突</translation>
    </message>
    <message>
      <source>GA-BP</source>
      <translation>遗传 BP</translation>
    </message>
    <message>
      <source>Genetic</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>Give a range such as 35..75 or 35.., or values such as north, south.</source>
      <translation>请填写范围，如 35..75 或 35..；或填写取值，如：东院，西院。</translation>
    </message>
    <message>
      <source>Give an SQLite file, postgresql://user@host/database, mysql://user@host/database, mariadb://user@host/database or oracle://user@host/?service_name=name.</source>
      <translation>请填写 SQLite 文件、postgresql://user@host/database、mysql://user@host/database、mariadb://user@host/database 或 oracle://user@host/?service_name=name。</translation>
    </message>
    <message>
      <source>Give each value its own label, as in “1 = male, 2 = female”, not “{text}”.</source>
      <translation>请为每个取值给出不同的标签，如“1 = 男, 2 = 女”，而不是“{text}”。</translation>
    </message>
    <message>
      <source>Glucose</source>
      <translation>血糖</translation>
    </message>
    <message>
      <source>Go to Data</source>
      <translation>转到“数据”</translation>
    </message>
    <message>
      <source>Go to Training</source>
      <translation>转到“训练”</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Groups of equal size</source>
      <translation>等人数分组</translation>
    </message>
    <message>
      <source>Had it at the first visit</source>
      <translation>首次体检时已发病</translation>
    </message>
    <message>
      <source>Had no onset</source>
      <translation>是否未发病</translation>
    </message>
    <message>
      <source>Had the onset</source>
      <translation>是否发病</translation>
    </message>
    <message>
      <source>Hand-over</source>
      <translation>交接点</translation>
    </message>
    <message>
      <source>Have had the onset, %</source>
      <translation>累积发病率（%）</translation>
    </message>
    <message>
      <source>Hazard ratio (95% interval)</source>
      <translation>风险比（95% 置信区间）</translation>
    </message>
    <message>
      <source>Hazard ratios in a linear model</source>
      <translation>线性模型的风险比</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>表头行</translation>
    </message>
    <message>
      <source>Heart rate</source>
      <translation>心率</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>身高</translation>
    </message>
    <message>
      <source>Held out ({metric}): {reduced:.4g} with what training uses, {whole:.4g} with all attributes.</source>
      <translation>验证集{metric}：用训练实际采用的变量为 {reduced:.4g}，纳入全部变量时为 {whole:.4g}。</translation>
    </message>
    <message>
      <source>Held-out error</source>
      <translation>验证误差</translation>
    </message>
    <message>
      <source>Held-out error, each seed</source>
      <translation>各随机种子的验证误差</translation>
    </message>
    <message>
      <source>Held-out onsets</source>
      <translation>验证集病例</translation>
    </message>
    <message>
      <source>Held-out person</source>
      <translation>验证集个体</translation>
    </message>
    <message>
      <source>Held-out rows</source>
      <translation>验证集</translation>
    </message>
    <message>
      <source>Hidden activation</source>
      <translation>隐层激活函数</translation>
    </message>
    <message>
      <source>Hidden nodes</source>
      <translation>隐节点数</translation>
    </message>
    <message>
      <source>Highest third</source>
      <translation>高三分位组</translation>
    </message>
    <message>
      <source>Hold Ctrl to choose several.</source>
      <translation>按住 Ctrl 可多选。</translation>
    </message>
    <message>
      <source>Horizons are up to {limit} numbers of years above 0, not “{text}”.</source>
      <translation>预测年限须为大于 0 的数，最多 {limit} 个，不能是“{text}”。</translation>
    </message>
    <message>
      <source>How attributes are chosen. Exact reducers keep noise.</source>
      <translation>选择变量的方法。精确约简会保留噪声。</translation>
    </message>
    <message>
      <source>How numbers are cut into intervals for the reducer.</source>
      <translation>约简之前如何把数值分成区间。</translation>
    </message>
    <message>
      <source>How outcomes and attributes were measured, and any blinding</source>
      <translation>结局与变量的测量方法及盲法</translation>
    </message>
    <message>
      <source>How well the kept attributes tell rows apart will appear here.</source>
      <translation>此处将显示保留的变量对记录的区分程度。</translation>
    </message>
    <message>
      <source>Identifier</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>If the {n:,} {n:row|rows} without an onset age are of healthy people, a follow-up or survey model can use them.</source>
      <translation>如果缺少发病年龄的 {n:,} 行是未发病者，可改用随访或横断面模型将其纳入。</translation>
    </message>
    <message>
      <source>If {name}</source>
      <translation>若 {name}</translation>
    </message>
    <message>
      <source>Implausible</source>
      <translation>超出合理范围</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import from a database</source>
      <translation>从数据库导入</translation>
    </message>
    <message>
      <source>Import from a database…</source>
      <translation>从数据库导入…</translation>
    </message>
    <message>
      <source>Import options</source>
      <translation>导入选项</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <source>Impossible</source>
      <translation>逻辑错误</translation>
    </message>
    <message>
      <source>Improved PSO-BP</source>
      <translation>改进 PSO-BP</translation>
    </message>
    <message>
      <source>In brackets: 95% intervals.</source>
      <translation>括号内为 95% 区间。</translation>
    </message>
    <message>
      <source>In brackets: 95% intervals. A dash: too few onsets, or too short a follow-up. Those people still count in the pooled figures.</source>
      <translation>括号内为 95% 区间。横线表示发病例数太少或随访太短，这些人仍计入合并指标。</translation>
    </message>
    <message>
      <source>In no band</source>
      <translation>未分层</translation>
    </message>
    <message>
      <source>In training, or outside the model's data</source>
      <translation>曾参与训练，或超出模型的数据范围</translation>
    </message>
    <message>
      <source>In {column}, an onset is marked by {onset}, and none by {none}.</source>
      <translation>在 {column} 中，{onset}表示已发病，{none}表示未发病。</translation>
    </message>
    <message>
      <source>In {column}, does “{text}” start with the day?</source>
      <translation>{column} 中的“{text}”是日在前还是月在前？</translation>
    </message>
    <message>
      <source>In {column}, what is the comma in “{text}”?</source>
      <translation>{column} 中“{text}”的逗号表示什么？</translation>
    </message>
    <message>
      <source>In {table}, nothing says when {columns} were measured. Each wave needs its own date, year or age.</source>
      <translation>{table} 中没有说明 {columns} 的测量时间。每一轮都需要各自的日期、年份或年龄。</translation>
    </message>
    <message>
      <source>In {unit}</source>
      <translation>单位是 {unit}</translation>
    </message>
    <message>
      <source>Included</source>
      <translation>纳入</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>惯性权重</translation>
    </message>
    <message>
      <source>Inertia PSO-BP</source>
      <translation>惯性 PSO-BP</translation>
    </message>
    <message>
      <source>Inner folds</source>
      <translation>内层折数</translation>
    </message>
    <message>
      <source>Inputs, hidden nodes and the output, from left to right. A wider line is a larger weight, and only the largest are drawn. A square stands for all the inputs of one attribute.</source>
      <translation>从左到右依次为输入、隐含层节点和输出。线越粗，权值越大；只画出较大的权值。方块代表同一变量的全部输入。</translation>
    </message>
    <message>
      <source>Insert row</source>
      <translation>插入行</translation>
    </message>
    <message>
      <source>Insert row above</source>
      <translation>在上方插入行</translation>
    </message>
    <message>
      <source>Interpretation, and use in care</source>
      <translation>结果解释与临床应用</translation>
    </message>
    <message>
      <source>Intervals for equal frequency, and for the decision.</source>
      <translation>等频离散化及结局变量的区间数。</translation>
    </message>
    <message>
      <source>Invented people, for demonstration only</source>
      <translation>虚构人群，仅供演示</translation>
    </message>
    <message>
      <source>Is {column} in days, weeks, months or years?</source>
      <translation>{column} 的单位是天、周、月还是年？</translation>
    </message>
    <message>
      <source>It adds no more than chance would</source>
      <translation>增加的信息未超出偶然水平</translation>
    </message>
    <message>
      <source>It can be saved, but the clinician's form will refuse it.</source>
      <translation>此模型可以保存，但不能用于患者。</translation>
    </message>
    <message>
      <source>It cannot be retrained on these data. {why}</source>
      <translation>无法用这些数据重新训练。{why}</translation>
    </message>
    <message>
      <source>It follows TRIPOD+AI, and marks what the author must fill in.</source>
      <translation>报告遵循 TRIPOD+AI，并标出需作者填写的内容。</translation>
    </message>
    <message>
      <source>It gives risks only within {years} years, and no age at onset. They assume that the person lives that long.</source>
      <translation>仅给出 {years} 年内的发病风险，不预测发病年龄。未考虑死亡等竞争风险。</translation>
    </message>
    <message>
      <source>It is constant, so it tells nobody apart</source>
      <translation>取值全部相同，没有区分作用</translation>
    </message>
    <message>
      <source>It is diagnosed or treated already</source>
      <translation>已确诊或正在治疗，不作预测</translation>
    </message>
    <message>
      <source>It is empty</source>
      <translation>全部缺失</translation>
    </message>
    <message>
      <source>It learnt only from people who had the onset, so it does not give a healthy person's risk.</source>
      <translation>本模型仅基于已发病者的数据，不能估计健康人的发病风险。</translation>
    </message>
    <message>
      <source>It learnt only from “{conditions}”.</source>
      <translation>建模数据的纳入条件为“{conditions}”。</translation>
    </message>
    <message>
      <source>It repeats an earlier row</source>
      <translation>与前面的记录重复</translation>
    </message>
    <message>
      <source>It tells apart rows whose outcomes differ</source>
      <translation>能区分结局不同的记录</translation>
    </message>
    <message>
      <source>It tells more than chance would</source>
      <translation>提供的信息超出偶然水平</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>条目</translation>
    </message>
    <message>
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Iteration {n:,}</source>
      <translation>第 {n:,} 次迭代</translation>
    </message>
    <message>
      <source>Iteration {n}</source>
      <translation>第 {n} 次迭代</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>Its 80% range held {share:.0%} of the onsets.</source>
      <translation>其 80% 范围覆盖了 {share:.0%} 的发病。</translation>
    </message>
    <message>
      <source>Its risks or ranges did not hold at: {names}.</source>
      <translation>其风险或范围在以下中心不准确：{names}。</translation>
    </message>
    <message>
      <source>Its starting weights were drawn at random.</source>
      <translation>初始权重随机生成。</translation>
    </message>
    <message>
      <source>Its starting weights were found by a search ({search}; size {size}; at most {iterations:,} iterations).</source>
      <translation>初始权重经搜索获得（{search}；规模 {size}；最多迭代 {iterations:,} 次）。</translation>
    </message>
    <message>
      <source>Its steps are too large. Lower the learning rate ({rate:g}) or momentum ({momentum:g}).</source>
      <translation>步长过大。请降低学习率（{rate:g}）或动量（{momentum:g}）。</translation>
    </message>
    <message>
      <source>Johnson, approximate</source>
      <translation>Johnson 近似</translation>
    </message>
    <message>
      <source>Johnson, exact</source>
      <translation>Johnson 精确</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>纳入</translation>
    </message>
    <message>
      <source>Keep as a real value</source>
      <translation>按实测值保留</translation>
    </message>
    <message>
      <source>Keeps the best weights so far, without validation.</source>
      <translation>保留目前最优的权值，不做验证。</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Kind of study: {study}.</source>
      <translation>研究类型：{study}。</translation>
    </message>
    <message>
      <source>Known after onset</source>
      <translation>发病后才有的信息</translation>
    </message>
    <message>
      <source>Known only later</source>
      <translation>事后才知道</translation>
    </message>
    <message>
      <source>Known then</source>
      <translation>当时已知</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>显示名称</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Last</source>
      <translation>最后一轮</translation>
    </message>
    <message>
      <source>Last healthy</source>
      <translation>末次正常</translation>
    </message>
    <message>
      <source>Last time</source>
      <translation>上一次</translation>
    </message>
    <message>
      <source>Later date</source>
      <translation>终点日期</translation>
    </message>
    <message>
      <source>Later than age {age}</source>
      <translation>{age} 岁以后</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learnt from {rows:,} records with {onsets:,} onsets, followed for up to {years:.2g} years. For ages {young:.0f} to {old:.0f}.</source>
      <translation>基于 {rows:,} 条记录，其中发病 {onsets:,} 例，最长随访 {years:.2g} 年。适用于 {young:.0f} 至 {old:.0f} 岁人群。</translation>
    </message>
    <message>
      <source>Learnt from {rows:,} records with {onsets:,} onsets. For ages {young:.0f} to {old:.0f}.</source>
      <translation>基于 {rows:,} 条记录，其中发病 {onsets:,} 例。适用于 {young:.0f} 至 {old:.0f} 岁人群。</translation>
    </message>
    <message>
      <source>Leave out of training</source>
      <translation>不参与训练</translation>
    </message>
    <message>
      <source>Length of follow-up</source>
      <translation>随访时长</translation>
    </message>
    <message>
      <source>Let the reducer decide</source>
      <translation>由约简算法决定</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Levels or usual range</source>
      <translation>类别或常见范围</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>注意事项</translation>
    </message>
    <message>
      <source>Line {line:,} has {found} values for {wanted} columns.</source>
      <translation>第 {line:,} 行有 {found} 个值，但表有 {wanted} 列。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Linear model</source>
      <translation>线性模型</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>实时</translation>
    </message>
    <message>
      <source>Load settings…</source>
      <translation>载入参数…</translation>
    </message>
    <message>
      <source>Log scale</source>
      <translation>对数坐标</translation>
    </message>
    <message>
      <source>Lowest third</source>
      <translation>低三分位组</translation>
    </message>
    <message>
      <source>Make it a risk band</source>
      <translation>设为风险分层</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <source>Manual cuts</source>
      <translation>手动切点</translation>
    </message>
    <message>
      <source>Many rows have the same outcome and nearly the same values. Are they different people? If not, add a column that names each row's person.</source>
      <translation>许多行的结局相同，各项数值也很接近。这些行来自不同的人吗？如果不是，请添加受检者编号列。</translation>
    </message>
    <message>
      <source>Mean Brier score</source>
      <translation>平均 Brier 评分</translation>
    </message>
    <message>
      <source>Mean absolute error, years</source>
      <translation>平均绝对误差（年）</translation>
    </message>
    <message>
      <source>Mean diastolic</source>
      <translation>平均舒张压</translation>
    </message>
    <message>
      <source>Mean or mode</source>
      <translation>均值或众数</translation>
    </message>
    <message>
      <source>Mean systolic</source>
      <translation>平均收缩压</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Measure again</source>
      <translation>需复测</translation>
    </message>
    <message>
      <source>Measuring held-out error</source>
      <translation>正在计算验证误差</translation>
    </message>
    <message>
      <source>Median (quartiles), or number (% of those known). Each person counts once, at their earliest record. Levels and groups of fewer than {crowd} people are not described.</source>
      <translation>数值为中位数（四分位数）或人数（占非缺失者的百分比）。每人仅按最早的记录计一次。不足 {crowd} 人的类别和分组不予描述。</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Middle third</source>
      <translation>中三分位组</translation>
    </message>
    <message>
      <source>Min to max</source>
      <translation>最小最大归一化</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>Missing before</source>
      <translation>以往缺失</translation>
    </message>
    <message>
      <source>Missing code</source>
      <translation>缺失值代码</translation>
    </message>
    <message>
      <source>Missing codes</source>
      <translation>缺失值代码</translation>
    </message>
    <message>
      <source>Missing now</source>
      <translation>现在缺失</translation>
    </message>
    <message>
      <source>Missing values were filled with the mean or mode of the training rows.</source>
      <translation>缺失值以训练数据的均值或众数填补。</translation>
    </message>
    <message>
      <source>Model report</source>
      <translation>模型报告</translation>
    </message>
    <message>
      <source>Model {id}, trained {date}</source>
      <translation>模型编号 {id}，建模日期 {date}</translation>
    </message>
    <message>
      <source>Model {id}, trained {date} with PSO-BP Desktop {version}</source>
      <translation>模型编号 {id}，建模日期 {date}，PSO-BP Desktop {version}</translation>
    </message>
    <message>
      <source>Model {id}, updated {date} from {parent}</source>
      <translation>模型 {id}，{date} 由 {parent} 更新而来</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量因子</translation>
    </message>
    <message>
      <source>Momentum BP</source>
      <translation>动量 BP</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>Month of the visit</source>
      <translation>体检月份</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>月</translation>
    </message>
    <message>
      <source>More plots</source>
      <translation>更多图表</translation>
    </message>
    <message>
      <source>More than 99 in 100</source>
      <translation>每 100 人中超过 99 人</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of the band</source>
      <translation>分层名称</translation>
    </message>
    <message>
      <source>Name the band from {percent:g}%.</source>
      <translation>请为下限为 {percent:g}% 的分层命名。</translation>
    </message>
    <message>
      <source>Names of choices</source>
      <translation>选项名称</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Negative log-likelihood</source>
      <translation>负对数似然</translation>
    </message>
    <message>
      <source>Net benefit counts the onsets found, less the needless recalls weighted by the threshold's odds. The model helps where its curve is above both others.</source>
      <translation>净获益为检出的发病数，减去按阈值比数加权的不必要召回数。模型曲线高于另两条曲线之处，使用模型有益。</translation>
    </message>
    <message>
      <source>Net benefit per 100 people</source>
      <translation>每 100 人净获益</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Networks are trained on each and averaged. 1: one network learns from all rows.</source>
      <translation>各折分别训练网络后取平均。1：用全部数据训练一个网络。</translation>
    </message>
    <message>
      <source>Networks were trained on inner folds of the rows, and averaged.</source>
      <translation>各网络在内部各折上分别训练后取平均。</translation>
    </message>
    <message>
      <source>New column</source>
      <translation>新列</translation>
    </message>
    <message>
      <source>New onsets</source>
      <translation>新发病例</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>Next patient</source>
      <translation>下一位患者</translation>
    </message>
    <message>
      <source>Next preview</source>
      <translation>下一次预览</translation>
    </message>
    <message>
      <source>No attribute helps to tell the decisions apart.</source>
      <translation>没有变量能区分不同的结局。</translation>
    </message>
    <message>
      <source>No attribute varies among the training rows.</source>
      <translation>训练数据中，所有变量的取值均无变化。</translation>
    </message>
    <message>
      <source>No attributes</source>
      <translation>空模型</translation>
    </message>
    <message>
      <source>No column can be an attribute. {reasons}</source>
      <translation>没有可用作预测变量的列。{reasons}</translation>
    </message>
    <message>
      <source>No cross-validation was run.</source>
      <translation>未进行交叉验证。</translation>
    </message>
    <message>
      <source>No cut splits it</source>
      <translation>没有合适的切点</translation>
    </message>
    <message>
      <source>No data or model yet? This published equation gives a patient's risk of hypertension within 1, 2 and 4 years.</source>
      <translation>还没有数据或模型？可用这一已发表的方程估计受检者 1 年、2 年和 4 年内的高血压发病风险。</translation>
    </message>
    <message>
      <source>No file has all of {columns}. If some are one column, give them the same header in the files and open those again.</source>
      <translation>没有一个文件同时包含 {columns}。如果其中有的是同一列，请在文件中把表头改成一致，再重新打开。</translation>
    </message>
    <message>
      <source>No forecast</source>
      <translation>无法预测</translation>
    </message>
    <message>
      <source>No level has the {n} rows that a figure needs.</source>
      <translation>各亚组均不足 {n} 行，无法计算评价指标。</translation>
    </message>
    <message>
      <source>No onset age or risk is given: forecasts are for people without {name}</source>
      <translation>预测仅适用于未患{name}者，因此不给出发病年龄和风险</translation>
    </message>
    <message>
      <source>No other attribute adds to the {n} that {n:is|are} always kept.</source>
      <translation>除始终保留的 {n} 个变量外，其他变量没有提供更多信息。</translation>
    </message>
    <message>
      <source>No printer was found. Save as PDF instead.</source>
      <translation>未找到打印机。请另存为 PDF。</translation>
    </message>
    <message>
      <source>No reducer is in use</source>
      <translation>未使用约简</translation>
    </message>
    <message>
      <source>No reducer was run.</source>
      <translation>未进行约简。</translation>
    </message>
    <message>
      <source>No risk can be given at this age</source>
      <translation>该年龄无法估计风险</translation>
    </message>
    <message>
      <source>No row can be used as a visit: {why}.</source>
      <translation>没有有效的体检记录：{why}。</translation>
    </message>
    <message>
      <source>No row has both a decision and an attribute to reduce.</source>
      <translation>没有结局和预测变量均有值的记录，无法约简。</translation>
    </message>
    <message>
      <source>No row has “{text}” in {column}. Give a range such as 35..75, or its values.</source>
      <translation>{column} 中没有符合“{text}”的行。请填写范围（如 35..75）或该列已有的值。</translation>
    </message>
    <message>
      <source>No row is complete. Fill the gaps instead of dropping rows.</source>
      <translation>没有完整的行。请填补缺失值，而不是删除行。</translation>
    </message>
    <message>
      <source>No row is in the training table.</source>
      <translation>与训练数据没有重叠。</translation>
    </message>
    <message>
      <source>No row of {table} names an item.</source>
      <translation>{table} 中没有任何一行写明项目名称。</translation>
    </message>
    <message>
      <source>No tables or views were found.</source>
      <translation>没有找到表或视图。</translation>
    </message>
    <message>
      <source>No tested row has {column}. Everyone was given {value}, so this tests the model without it.</source>
      <translation>验证数据中{column}全部缺失，均以“{value}”填补，结果反映的是缺少该变量时模型的表现。</translation>
    </message>
    <message>
      <source>No update passes validation, so none can be used for patients.</source>
      <translation>没有一种更新通过验证，均不能用于患者。</translation>
    </message>
    <message>
      <source>No usable visit</source>
      <translation>无有效体检记录</translation>
    </message>
    <message>
      <source>No usable visit: {reason}</source>
      <translation>没有有效的体检记录：{reason}</translation>
    </message>
    <message>
      <source>No value was filled in.</source>
      <translation>未填补缺失值。</translation>
    </message>
    <message>
      <source>No visits were found in {tables}. A table of visits needs a date, a year or an age for each, beside what was measured.</source>
      <translation>在 {tables} 中没有找到体检记录。除测量值外，每次体检还需要日期、年份或年龄。</translation>
    </message>
    <message>
      <source>No, leave it out</source>
      <translation>否，不纳入</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of these people has an answer to print.</source>
      <translation>所选人员均无可打印的结果。</translation>
    </message>
    <message>
      <source>Not added to the open table: {reason}</source>
      <translation>未能加入当前表格：{reason}</translation>
    </message>
    <message>
      <source>Not followed after a healthy visit</source>
      <translation>未发病但无随访</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>未找到</translation>
    </message>
    <message>
      <source>Not in the cohort.</source>
      <translation>未纳入队列。</translation>
    </message>
    <message>
      <source>Not in the cohort. Found at {found:.1f}.</source>
      <translation>未纳入队列，{found:.1f} 岁时查出发病。</translation>
    </message>
    <message>
      <source>Not specified</source>
      <translation>未指定</translation>
    </message>
    <message>
      <source>Not used</source>
      <translation>不纳入</translation>
    </message>
    <message>
      <source>Not used, with {reason}: {n:row|rows} {rows}.</source>
      <translation>已排除第 {rows} 行：{reason}。</translation>
    </message>
    <message>
      <source>Not used: {reason}</source>
      <translation>未纳入：{reason}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Notes on this table</source>
      <translation>本表说明</translation>
    </message>
    <message>
      <source>Nothing is running.</source>
      <translation>当前没有运行的任务。</translation>
    </message>
    <message>
      <source>Nothing says when the visits in {table} took place. Add a column with the date, the year or the age, or put the year in the file's name.</source>
      <translation>{table} 中没有体检时间。请添加日期、年份或年龄列，或在文件名中写上年份。</translation>
    </message>
    <message>
      <source>Nothing to show yet.</source>
      <translation>暂无内容。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Numbers at risk</source>
      <translation>风险人数</translation>
    </message>
    <message>
      <source>Observed / expected {when}</source>
      <translation>实际与预期发病数之比（{when}）</translation>
    </message>
    <message>
      <source>Observed / expected {when} is {ratio}. Below 1 the risks are too high, and above 1 too low.</source>
      <translation>实际与预期发病数之比（{when}）为 {ratio}。小于 1 表示预测风险偏高，大于 1 表示偏低。</translation>
    </message>
    <message>
      <source>Observed, %</source>
      <translation>实际发病率（%）</translation>
    </message>
    <message>
      <source>Of many levels, only those at both extremes are shown.</source>
      <translation>类别很多时，只显示两端的类别。</translation>
    </message>
    <message>
      <source>Of those who developed it, %</source>
      <translation>病例中的累积比例（%）</translation>
    </message>
    <message>
      <source>On later people: {verdict}</source>
      <translation>在较晚人群中：{verdict}</translation>
    </message>
    <message>
      <source>On the new people, all are judged on the same held-out rows, with 95% intervals. {refitted}</source>
      <translation>在新人群上，各模型均用相同的留出行评价，附 95% 置信区间。{refitted}</translation>
    </message>
    <message>
      <source>On {rows:,} rows kept out of the search: {value:.4g} ({metric}), against {unchanged:.4g} with the settings unchanged. {judgement}</source>
      <translation>在未参与搜索的 {rows:,} 行上：{metric}为 {value:.4g}，原设置为 {unchanged:.4g}。{judgement}</translation>
    </message>
    <message>
      <source>On {rows:,} rows kept out of the search: {value:.4g} ({metric}; 95% interval {low:.4g} to {high:.4g}). A run's figure is from other rows, so do not compare the two.</source>
      <translation>在未参与搜索的 {rows:,} 行上：{metric}为 {value:.4g}（95% 区间 {low:.4g} 至 {high:.4g}）。训练结果的指标来自其他行，两者不可比较。</translation>
    </message>
    <message>
      <source>One finished run or preview can be replayed.</source>
      <translation>可回放一次已完成的训练或预览。</translation>
    </message>
    <message>
      <source>One person</source>
      <translation>是同一人</translation>
    </message>
    <message>
      <source>One seed cannot tell whether the swarm helps.</source>
      <translation>只用一个随机种子，无法判断粒子群是否有帮助。</translation>
    </message>
    <message>
      <source>One seed gives one result.</source>
      <translation>随机种子相同，结果即可重现。</translation>
    </message>
    <message>
      <source>Only a follow-up gives risks, so only it has horizons.</source>
      <translation>只有随访数据能估计发病风险，其他数据不能设置预测年限。</translation>
    </message>
    <message>
      <source>Only a follow-up model gives risks</source>
      <translation>只有随访模型能估计发病风险</translation>
    </message>
    <message>
      <source>Only people who had the onset (cases only)</source>
      <translation>只有已发病者（仅病例）</translation>
    </message>
    <message>
      <source>Only tables can be opened together. Open {file} by itself.</source>
      <translation>只有表格可以一起打开。请单独打开 {file}。</translation>
    </message>
    <message>
      <source>Onset age</source>
      <translation>发病年龄</translation>
    </message>
    <message>
      <source>Onset age, years</source>
      <translation>发病年龄（岁）</translation>
    </message>
    <message>
      <source>Onset at or above, mmHg</source>
      <translation>发病标准（mmHg）</translation>
    </message>
    <message>
      <source>Onset is marked by</source>
      <translation>发病的编码</translation>
    </message>
    <message>
      <source>Onset later than age {age}</source>
      <translation>预计 {age} 岁以后发病</translation>
    </message>
    <message>
      <source>Onset of {name}</source>
      <translation>{name}发病预测</translation>
    </message>
    <message>
      <source>Onsets</source>
      <translation>发病例数</translation>
    </message>
    <message>
      <source>Onsets heap at check-ups about {gap:g} {gap:year|years} apart, so each is taken to have come since the check-up before. If that is wrong, set the years between visits (--visit-gap); 0 says that onsets are dated exactly.</source>
      <translation>发病时间集中在间隔约 {gap:g} 年的各次体检，因此按区间删失处理，即发病于两次体检之间。如与实际不符，请填写体检间隔（--visit-gap）；填 0 表示发病时间确切。</translation>
    </message>
    <message>
      <source>Onsets, by predicted risk</source>
      <translation>按预测风险分组的累积发病率</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a model…</source>
      <translation>打开模型…</translation>
    </message>
    <message>
      <source>Open data or a project…</source>
      <translation>打开数据或项目…</translation>
    </message>
    <message>
      <source>Open or drop your check-up files, a table or a project. Train a model, and see how well it predicts.</source>
      <translation>打开或拖入体检文件、数据表或项目，训练模型，并查看它的预测效果。</translation>
    </message>
    <message>
      <source>Open tables, a project or a model</source>
      <translation>打开表格、项目或模型</translation>
    </message>
    <message>
      <source>Open the model file that you were given. Fill in one patient's form, then read or print the forecast.</source>
      <translation>打开您收到的模型文件，填写一位患者的信息，即可查看或打印预测结果。</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>正在打开</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Or type ? in the field.</source>
      <translation>也可直接输入“?”。</translation>
    </message>
    <message>
      <source>Or type the unit after the number, or press Alt+Down in the field.</source>
      <translation>也可在数值后输入单位，或在输入框中按 Alt+↓。</translation>
    </message>
    <message>
      <source>Original order</source>
      <translation>原始顺序</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Other settings and models that were tried on these data</source>
      <translation>在这些数据上尝试过的其他参数与模型</translation>
    </message>
    <message>
      <source>Otherwise similar people: {headline}. This is an association, not a promise.</source>
      <translation>其他条件相同时，发病年龄为 {headline}。此结果仅反映相关性，不代表干预效果。</translation>
    </message>
    <message>
      <source>Otherwise similar people: {headline}. {share} within {years:g} {years:year|years}. This is an association, not a promise.</source>
      <translation>其他条件相同时，发病年龄为 {headline}，{years:g} 年内{share}发病。此结果仅反映相关性，不代表干预效果。</translation>
    </message>
    <message>
      <source>Out of date: the data have changed since this was run.</source>
      <translation>数据已改动，此结果需要更新。</translation>
    </message>
    <message>
      <source>Output activation</source>
      <translation>输出层激活函数</translation>
    </message>
    <message>
      <source>Outside the usual {span}. Please check.</source>
      <translation>超出常见范围 {span}，请核对。</translation>
    </message>
    <message>
      <source>Outside your restriction</source>
      <translation>不符合纳入条件</translation>
    </message>
    <message>
      <source>Over all sites: {verdict}</source>
      <translation>综合各中心：{verdict}</translation>
    </message>
    <message>
      <source>Own pull</source>
      <translation>个体加速因子</translation>
    </message>
    <message>
      <source>PSO-BP Desktop {version}

It works offline. It supports a clinician's judgement and gives no diagnosis.

Built with Qt for Python, under the LGPL.</source>
      <translation>PSO-BP Desktop {version}

本软件离线运行，结果仅供临床参考，不作为诊断依据。

使用 Qt for Python 构建（LGPL 许可）。</translation>
    </message>
    <message>
      <source>PSO-BP model</source>
      <translation>PSO-BP 模型</translation>
    </message>
    <message>
      <source>PSO-BP project</source>
      <translation>PSO-BP 项目</translation>
    </message>
    <message>
      <source>Pairs told apart</source>
      <translation>已区分的记录对</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>原论文</translation>
    </message>
    <message>
      <source>Parents with hypertension</source>
      <translation>父母患高血压人数</translation>
    </message>
    <message>
      <source>Participants</source>
      <translation>研究对象</translation>
    </message>
    <message>
      <source>Particle</source>
      <translation>粒子</translation>
    </message>
    <message>
      <source>Particle fitness</source>
      <translation>粒子适应值</translation>
    </message>
    <message>
      <source>Particle swarm</source>
      <translation>粒子群</translation>
    </message>
    <message>
      <source>Particles</source>
      <translation>粒子数</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>Passes validation</source>
      <translation>是否通过验证</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Password again</source>
      <translation>确认密码</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Patient</source>
      <translation>患者</translation>
    </message>
    <message>
      <source>Patient and public involvement</source>
      <translation>患者与公众参与</translation>
    </message>
    <message>
      <source>Patient: {name}</source>
      <translation>姓名：{name}</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>People</source>
      <translation>人数</translation>
    </message>
    <message>
      <source>People are counted once the visits can be read.</source>
      <translation>识别体检记录后，此处显示纳入和排除的人数。</translation>
    </message>
    <message>
      <source>People are told apart by {column}, so namesakes may count as one. A patient number is safer.</source>
      <translation>目前按 {column} 区分受检者，同名者可能被当作同一人，建议改用档案号。</translation>
    </message>
    <message>
      <source>People examined while healthy, then followed (follow-up)</source>
      <translation>基线未发病，此后随访（随访）</translation>
    </message>
    <message>
      <source>People like this</source>
      <translation>情况相似者</translation>
    </message>
    <message>
      <source>People may have been measured after the onset, so this is an association, not a risk.</source>
      <translation>各项指标可能在发病后测得，结果仅反映相关性，不代表发病风险。</translation>
    </message>
    <message>
      <source>People who came back for check-ups (visits)</source>
      <translation>同一人群的历次体检（多次体检）</translation>
    </message>
    <message>
      <source>Per {step:,g} more</source>
      <translation>每增加 {step:,g}</translation>
    </message>
    <message>
      <source>Per {step:,g} {unit} more</source>
      <translation>每增加 {step:,g} {unit}</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>受检者编号</translation>
    </message>
    <message>
      <source>Person by person</source>
      <translation>逐例对比</translation>
    </message>
    <message>
      <source>Plausible range</source>
      <translation>合理范围</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>建模人群</translation>
    </message>
    <message>
      <source>Position limit</source>
      <translation>位置上限</translation>
    </message>
    <message>
      <source>Positions and velocities start within ± this.</source>
      <translation>初始位置和速度在 ± 此值之内。</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>正</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Predict a table</source>
      <translation>批量预测</translation>
    </message>
    <message>
      <source>Predict a table…</source>
      <translation>批量预测…</translation>
    </message>
    <message>
      <source>Predict for a patient</source>
      <translation>为患者预测</translation>
    </message>
    <message>
      <source>Predict the age at onset of hypertension from health-check records, offline.</source>
      <translation>根据体检记录预测高血压发病年龄，无需联网。</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值与实际值</translation>
    </message>
    <message>
      <source>Predicted, %</source>
      <translation>预测风险（%）</translation>
    </message>
    <message>
      <source>Predicted, years</source>
      <translation>预测值（岁）</translation>
    </message>
    <message>
      <source>Preparing</source>
      <translation>正在准备</translation>
    </message>
    <message>
      <source>Preparing for this computer (only the first time)</source>
      <translation>正在初始化（仅首次运行时需要）</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Press Start to see each particle's error fall here.</source>
      <translation>点击“开始”，这里将显示各粒子误差的下降过程。</translation>
    </message>
    <message>
      <source>Pressure on measuring again: {line} mmHg</source>
      <translation>复测血压：{line} mmHg</translation>
    </message>
    <message>
      <source>Pressure {n} {n:visit|visits} ago</source>
      <translation>既往血压 {n}</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Preview {n} diverged</source>
      <translation>第 {n} 次预览已发散</translation>
    </message>
    <message>
      <source>Preview {n}, held out. {measure}: {score}</source>
      <translation>第 {n} 次预览（验证数据）。{measure}：{score}</translation>
    </message>
    <message>
      <source>Previews</source>
      <translation>预览记录</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Previous preview</source>
      <translation>上一次预览</translation>
    </message>
    <message>
      <source>Print a sheet</source>
      <translation>打印报告</translation>
    </message>
    <message>
      <source>Print sheets</source>
      <translation>批量打印报告</translation>
    </message>
    <message>
      <source>Print sheets…</source>
      <translation>批量打印报告…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Project password</source>
      <translation>项目密码</translation>
    </message>
    <message>
      <source>Project password…</source>
      <translation>项目密码…</translation>
    </message>
    <message>
      <source>Protocol, registration, and the sharing of data and code</source>
      <translation>研究方案、注册及数据与代码共享</translation>
    </message>
    <message>
      <source>Purpose and outcome</source>
      <translation>用途与结局</translation>
    </message>
    <message>
      <source>Put back into training</source>
      <translation>恢复参与训练</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Query {number} ({table}): {reason}</source>
      <translation>第 {number} 个查询（{table}）：{reason}</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>RMSE, years</source>
      <translation>均方根误差（年）</translation>
    </message>
    <message>
      <source>ROC curve {when}</source>
      <translation>ROC 曲线（{when}）</translation>
    </message>
    <message>
      <source>ROSETTA text</source>
      <translation>ROSETTA 文本</translation>
    </message>
    <message>
      <source>Ramps</source>
      <translation>分段数</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Random starts beat the swarm here.</source>
      <translation>在本数据中，随机初值优于粒子群。</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>排序</translation>
    </message>
    <message>
      <source>Rare</source>
      <translation>罕见类别</translation>
    </message>
    <message>
      <source>Rate schedule</source>
      <translation>学习率策略</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Recalibrated</source>
      <translation>重新校准</translation>
    </message>
    <message>
      <source>Recalibrating is advised: it keeps every horizon.</source>
      <translation>建议重新校准：它保留了全部预测时限。</translation>
    </message>
    <message>
      <source>Recalibrating is advised: only it passes validation.</source>
      <translation>建议重新校准：只有它通过了验证。</translation>
    </message>
    <message>
      <source>Recalibrating is advised: retraining is not clearly better.</source>
      <translation>建议重新校准：重新训练并无明显优势。</translation>
    </message>
    <message>
      <source>Recalibrating refitted only the overall level.</source>
      <translation>重新校准只调整了总体水平。</translation>
    </message>
    <message>
      <source>Recalibrating refitted the level, and how far people differ.</source>
      <translation>重新校准调整了总体水平和个体间差异的幅度。</translation>
    </message>
    <message>
      <source>Recalibrating refitted the level, and the spread of onsets over time.</source>
      <translation>重新校准调整了总体水平和发病的时间分布。</translation>
    </message>
    <message>
      <source>Recall by risk {when}</source>
      <translation>按风险召回（{when}）</translation>
    </message>
    <message>
      <source>Recall everyone</source>
      <translation>全部召回</translation>
    </message>
    <message>
      <source>Recall list</source>
      <translation>随访名单</translation>
    </message>
    <message>
      <source>Recall no one</source>
      <translation>均不召回</translation>
    </message>
    <message>
      <source>Recalled per 1,000 people</source>
      <translation>每 1,000 人召回数</translation>
    </message>
    <message>
      <source>Recalling everyone above {percent:.3g}% means {people:,.0f} in 1,000 people, and finds {onsets:.0f} in 100 onsets.</source>
      <translation>召回风险高于 {percent:.3g}% 的所有人，即每 1,000 人召回 {people:,.0f} 人，每 100 例发病可检出 {onsets:.0f} 例。</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>Recorded</source>
      <translation>本次记录</translation>
    </message>
    <message>
      <source>Records still followed, and known to be healthy until then. A person can have several.</source>
      <translation>仍在随访且已知此前未发病的记录数；同一人可有多条记录。</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Reducer</source>
      <translation>约简算法</translation>
    </message>
    <message>
      <source>Reducing attributes</source>
      <translation>正在约简变量</translation>
    </message>
    <message>
      <source>Reducing resamples</source>
      <translation>正在重抽样并约简</translation>
    </message>
    <message>
      <source>Reduct number</source>
      <translation>约简编号</translation>
    </message>
    <message>
      <source>Reduct to use</source>
      <translation>采用的约简</translation>
    </message>
    <message>
      <source>Reduction</source>
      <translation>约简</translation>
    </message>
    <message>
      <source>Reducts…</source>
      <translation>约简…</translation>
    </message>
    <message>
      <source>Refining by backpropagation</source>
      <translation>正在用反向传播优化</translation>
    </message>
    <message>
      <source>Relative error, %</source>
      <translation>相对误差（%）</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove the password</source>
      <translation>移除密码</translation>
    </message>
    <message>
      <source>Remove this restriction</source>
      <translation>删除此条件</translation>
    </message>
    <message>
      <source>Remove this test</source>
      <translation>移除此外部验证</translation>
    </message>
    <message>
      <source>Repeats the run in use with twice the epochs, and validates it again.</source>
      <translation>将训练轮数加倍，重新训练并验证当前模型。</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>全部替换</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>报告…</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset all to the preset</source>
      <translation>全部恢复为预设</translation>
    </message>
    <message>
      <source>Reset zoom (double-click; drag to zoom in)</source>
      <translation>重置缩放（双击；拖动可放大）</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restrict</source>
      <translation>设置纳入条件</translation>
    </message>
    <message>
      <source>Restrict the cohort</source>
      <translation>设置纳入条件</translation>
    </message>
    <message>
      <source>Restricted to</source>
      <translation>纳入条件</translation>
    </message>
    <message>
      <source>Restrict…</source>
      <translation>纳入条件…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Retrain as I edit</source>
      <translation>修改后自动预览</translation>
    </message>
    <message>
      <source>Retrained</source>
      <translation>重新训练</translation>
    </message>
    <message>
      <source>Retraining</source>
      <translation>正在重新训练</translation>
    </message>
    <message>
      <source>Retraining is advised: it is clearly better than recalibrating, with {gain:.1%} less squared error.</source>
      <translation>建议重新训练：它明显优于重新校准，平方误差低 {gain:.1%}。</translation>
    </message>
    <message>
      <source>Retraining is advised: only it passes validation.</source>
      <translation>建议重新训练：只有它通过了验证。</translation>
    </message>
    <message>
      <source>Riley's criteria ask for at least {needed:,} to fit {n:,} attribute {n:parameter|parameters}, assuming a regression that explains {fit:.0%} of the variation</source>
      <translation>假设回归模型可解释 {fit:.0%} 的变异，按 Riley 标准，拟合 {n:,} 个变量参数至少需要 {needed:,} 例</translation>
    </message>
    <message>
      <source>Rings mark a diagnosis or treatment.</source>
      <translation>圆圈表示诊断或治疗。</translation>
    </message>
    <message>
      <source>Rise in error if shuffled, %</source>
      <translation>置换后误差增幅（%）</translation>
    </message>
    <message>
      <source>Risk bands</source>
      <translation>风险分层</translation>
    </message>
    <message>
      <source>Risk by age</source>
      <translation>风险截至年龄</translation>
    </message>
    <message>
      <source>Risk of {name} for healthy people like this</source>
      <translation>情况相似且尚未患病者的{name}发病风险</translation>
    </message>
    <message>
      <source>Risk within, years</source>
      <translation>风险时限（年）</translation>
    </message>
    <message>
      <source>Risk {when}, %</source>
      <translation>{when}风险（%）</translation>
    </message>
    <message>
      <source>Risks within, years</source>
      <translation>预测年限（年）</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Rough-set reduction (reducer: {reducer}; discretiser: {discretiser}) chose {n} {n:attribute|attributes}.</source>
      <translation>粗糙集约简（约简算法：{reducer}；离散化方法：{discretiser}）选出 {n} 个变量。</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Row {row:,} has more cells than the header. A cell that holds the separator, such as 61,5 in a comma-separated file, needs double quotes around it.</source>
      <translation>第 {row:,} 行的单元格比表头多。含分隔符的单元格（如逗号分隔文件中的 61,5）需要加双引号。</translation>
    </message>
    <message>
      <source>Row {row} holds values, not column names. Add a header row, or set the header row to 0 to number the columns.</source>
      <translation>第 {row} 行是数据，不是列名。请添加表头行，或把表头行设为 0 以给各列编号。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows in each update.</source>
      <translation>每次更新所用的行数。</translation>
    </message>
    <message>
      <source>Rows scored</source>
      <translation>适应值样本量</translation>
    </message>
    <message>
      <source>Rows settled</source>
      <translation>已确定的记录</translation>
    </message>
    <message>
      <source>Rows with a missing attribute were left out of fitting.</source>
      <translation>变量有缺失的行未参与拟合。</translation>
    </message>
    <message>
      <source>Rows with the same {column} are of one person. Is it an identifier, such as a chart number?</source>
      <translation>{column} 相同的行来自同一人。该列是病历号之类的编号吗？</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>规则…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>序号</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Run experiment</source>
      <translation>运行实验</translation>
    </message>
    <message>
      <source>Run the experiment first.</source>
      <translation>请先运行实验。</translation>
    </message>
    <message>
      <source>Run the experiment to see how fast each method learns.</source>
      <translation>运行实验后，可查看各方法的收敛速度。</translation>
    </message>
    <message>
      <source>Run the experiment to see the error of each network size.</source>
      <translation>运行实验后，可查看不同节点数的误差。</translation>
    </message>
    <message>
      <source>Run the experiment to see the error of each trial.</source>
      <translation>运行实验后，可查看每次尝试的误差。</translation>
    </message>
    <message>
      <source>Run with: {settings}; seed {seed}.</source>
      <translation>所用设置：{settings}；随机种子 {seed}。</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>第 {n} 次训练</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>训练记录</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>R² after recalibration</source>
      <translation>重新校准后的 R²</translation>
    </message>
    <message>
      <source>SQLite file…</source>
      <translation>SQLite 文件…</translation>
    </message>
    <message>
      <source>SQLite, PostgreSQL, MySQL, MariaDB or Oracle. Put a semicolon between queries to combine them. A query can only read. Neither it nor the password is stored.</source>
      <translation>支持 SQLite、PostgreSQL、MySQL、MariaDB 和 Oracle。多个查询用分号隔开即可合并。查询只能读取数据，查询和密码都不会保存。</translation>
    </message>
    <message>
      <source>Same settings.</source>
      <translation>参数相同。</translation>
    </message>
    <message>
      <source>Sample of invented people</source>
      <translation>虚构人群示例</translation>
    </message>
    <message>
      <source>Save a plain table for programs…</source>
      <translation>另存为供程序读取的表格…</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>另存为 PDF…</translation>
    </message>
    <message>
      <source>Save column set-up</source>
      <translation>保存列设置</translation>
    </message>
    <message>
      <source>Save column set-up…</source>
      <translation>保存列设置…</translation>
    </message>
    <message>
      <source>Save model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <source>Save model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <source>Save project</source>
      <translation>保存项目</translation>
    </message>
    <message>
      <source>Save project as…</source>
      <translation>项目另存为…</translation>
    </message>
    <message>
      <source>Save settings…</source>
      <translation>保存参数…</translation>
    </message>
    <message>
      <source>Save the changes to this project?</source>
      <translation>要保存对此项目的更改吗？</translation>
    </message>
    <message>
      <source>Save the updated model…</source>
      <translation>保存更新后的模型…</translation>
    </message>
    <message>
      <source>Save with this password</source>
      <translation>用此密码保存</translation>
    </message>
    <message>
      <source>Save without a password</source>
      <translation>不设密码保存</translation>
    </message>
    <message>
      <source>Saved {file}</source>
      <translation>已保存 {file}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>归一化</translation>
    </message>
    <message>
      <source>Searches hidden nodes, learning rate, momentum, epochs, inertia and weight decay within a time budget.</source>
      <translation>在限定时间内搜索隐节点数、学习率、动量因子、训练轮数、惯性权重和权值衰减。</translation>
    </message>
    <message>
      <source>Searching for starting weights</source>
      <translation>正在搜索初始权值</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>耗时（秒）</translation>
    </message>
    <message>
      <source>See a doctor now</source>
      <translation>立即就医</translation>
    </message>
    <message>
      <source>See results</source>
      <translation>查看结果</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Select a problem first.</source>
      <translation>请先选择一个问题。</translation>
    </message>
    <message>
      <source>Select a usable visit to see that person's timeline.</source>
      <translation>选中一条有效的体检记录，可查看该受检者的随访经过。</translation>
    </message>
    <message>
      <source>Select one level.</source>
      <translation>请选择一个类别。</translation>
    </message>
    <message>
      <source>Select one run, to use its model and its settings.</source>
      <translation>请选择一条训练记录，以恢复其模型和参数。</translation>
    </message>
    <message>
      <source>Select several to overlay them.</source>
      <translation>选择多项可叠加比较。</translation>
    </message>
    <message>
      <source>Select the runs to delete.</source>
      <translation>请选择要删除的训练记录。</translation>
    </message>
    <message>
      <source>Select two or more levels. They take the name of the first.</source>
      <translation>请至少选择两个类别，合并后沿用第一个类别的名称。</translation>
    </message>
    <message>
      <source>Selected attribute</source>
      <translation>所选变量</translation>
    </message>
    <message>
      <source>Sensitivity, %</source>
      <translation>灵敏度，%</translation>
    </message>
    <message>
      <source>Set up a column</source>
      <translation>设置列</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>性别</translation>
    </message>
    <message>
      <source>Share, %</source>
      <translation>比例（%）</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Sheets are printed for the selected rows, or else for all shown.</source>
      <translation>选中行时只打印所选人员，否则打印当前显示的全部人员。</translation>
    </message>
    <message>
      <source>Show tables</source>
      <translation>列出表</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation>Sigmoid</translation>
    </message>
    <message>
      <source>Site: {name}</source>
      <translation>中心：{name}</translation>
    </message>
    <message>
      <source>Skipped as titles, totals or remarks: {n:row|rows} {rows}.</source>
      <translation>已作为标题、合计或备注跳过：第 {rows} 行。</translation>
    </message>
    <message>
      <source>Smoking</source>
      <translation>吸烟</translation>
    </message>
    <message>
      <source>Smooth curve, with 95% interval</source>
      <translation>平滑曲线及 95% 置信区间</translation>
    </message>
    <message>
      <source>Some networks read each number as this many ramps, to follow sharp bends. 0: none do.</source>
      <translation>部分网络将数值变量分段，以拟合急剧的变化。0：不分段。</translation>
    </message>
    <message>
      <source>Some rows share their {column}, but not their outcome. Are they of one person?</source>
      <translation>部分行的 {column} 相同，但结局不同。这些行来自同一人吗？</translation>
    </message>
    <message>
      <source>Something is running. Stop it in the Training step, or wait.</source>
      <translation>有任务正在运行。请在“训练”步骤中停止它，或稍候。</translation>
    </message>
    <message>
      <source>Something went wrong in the app. The details, without any patient data, are in {log}.</source>
      <translation>程序出错。详细信息（不含患者数据）见 {log}。</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>升序排列</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降序排列</translation>
    </message>
    <message>
      <source>Split by {name}</source>
      <translation>按{name}分层</translation>
    </message>
    <message>
      <source>Spread</source>
      <translation>分散程度</translation>
    </message>
    <message>
      <source>Stable</source>
      <translation>稳健</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Standard scores and one input a level, or the paper's 0 to 1 and ordered codes.</source>
      <translation>标准化并将分类变量设为哑变量，或按原论文归一化至 0～1 并顺序编码。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start range</source>
      <translation>初始范围</translation>
    </message>
    <message>
      <source>Starting weights</source>
      <translation>初始权值</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Statement</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Still followed, and known to be healthy until then.</source>
      <translation>仍在随访且已知此前未发病的人数。</translation>
    </message>
    <message>
      <source>Still to fill in: {fields}.</source>
      <translation>请填写：{fields}。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop at this mean squared error on the scaled age. 0: never.</source>
      <translation>归一化年龄的均方误差达到此值即停止。0：不提前停止。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>汇总</translation>
    </message>
    <message>
      <source>Support</source>
      <translation>支持例数</translation>
    </message>
    <message>
      <source>Survey</source>
      <translation>横断面</translation>
    </message>
    <message>
      <source>Swarm</source>
      <translation>粒子群</translation>
    </message>
    <message>
      <source>Swarm and network</source>
      <translation>粒子群与网络</translation>
    </message>
    <message>
      <source>Swarm pull</source>
      <translation>群体加速因子</translation>
    </message>
    <message>
      <source>Systolic</source>
      <translation>收缩压</translation>
    </message>
    <message>
      <source>Systolic and diastolic, such as 130/80. Reaching either shows the onset.</source>
      <translation>收缩压/舒张压，如 130/80。任一项达到该值即判为发病。</translation>
    </message>
    <message>
      <source>Systolic pressure</source>
      <translation>收缩压</translation>
    </message>
    <message>
      <source>Systolic, from 120/80</source>
      <translation>从“120/80”中提取收缩压</translation>
    </message>
    <message>
      <source>TRIPOD+AI items that software cannot know</source>
      <translation>软件无法获知的 TRIPOD+AI 条目</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表</translation>
    </message>
    <message>
      <source>Table {n}. {title}</source>
      <translation>表 {n}　{title}</translation>
    </message>
    <message>
      <source>Tables and views</source>
      <translation>表和视图</translation>
    </message>
    <message>
      <source>Target error</source>
      <translation>目标误差</translation>
    </message>
    <message>
      <source>Test on another table…</source>
      <translation>外部验证…</translation>
    </message>
    <message>
      <source>Test on {table}</source>
      <translation>外部验证：{table}</translation>
    </message>
    <message>
      <source>Tested on new people, it was off by {model:.1f} years on average, against {none:.1f} when everyone is given the same age.</source>
      <translation>经验证，预测的发病年龄平均误差为 {model:.1f} 年；直接采用人群平均水平时为 {none:.1f} 年。</translation>
    </message>
    <message>
      <source>Tested on pairs of new people, it told who had the onset sooner {model:.0f} times in 100, where chance is 50.</source>
      <translation>经验证，任取两人判断谁先发病，本模型的正确率为 {model:.0f}%（随机猜测为 50%）。</translation>
    </message>
    <message>
      <source>Testing the model on the new data</source>
      <translation>正在用新数据检验模型</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text to look for in any column. Or, in the selected column: =text, &gt;140, &lt;=90.</source>
      <translation>输入文字可在所有列中查找；输入 =文字、&gt;140 或 &lt;=90 可按所选列筛选。</translation>
    </message>
    <message>
      <source>That gain is more than chance.</source>
      <translation>这一改善超出了偶然波动。</translation>
    </message>
    <message>
      <source>That is not the password of {file}.</source>
      <translation>{file} 的密码错误。</translation>
    </message>
    <message>
      <source>That is worse by more than chance: keep your settings.</source>
      <translation>结果变差且超出偶然波动，请保留原设置。</translation>
    </message>
    <message>
      <source>That password is wrong. Check Caps Lock, and try again.</source>
      <translation>密码错误。请检查大写锁定键后重试。</translation>
    </message>
    <message>
      <source>That would be {n:,} sheets, and the most at a time is {most}. Choose a group, or select some rows.</source>
      <translation>共需打印 {n:,} 份，每次最多 {most} 份。请选择一个分组，或选中部分行。</translation>
    </message>
    <message>
      <source>The 80% range held {share} of the onsets.</source>
      <translation>{share} 的发病落在 80% 范围内。</translation>
    </message>
    <message>
      <source>The Data step needs you first.</source>
      <translation>请先处理“数据”步骤中的问题。</translation>
    </message>
    <message>
      <source>The Framingham Heart Study's equation (Parikh and others, Annals of Internal Medicine, 2008). It was made for white American adults aged 20 to 69 without hypertension or diabetes.</source>
      <translation>弗雷明汉心脏研究的风险方程（Parikh 等，Annals of Internal Medicine，2008 年），基于 20 至 69 岁、无高血压和糖尿病的美国白人建立。</translation>
    </message>
    <message>
      <source>The analyst forced attributes in or out, as the settings list.</source>
      <translation>分析者强制纳入或排除了部分变量，详见参数表。</translation>
    </message>
    <message>
      <source>The attributes that the model uses</source>
      <translation>模型使用的变量</translation>
    </message>
    <message>
      <source>The band “{name}” now starts at a {years:g}-year risk of {percent:g}%. You can reword it when you save the model.</source>
      <translation>分级“{name}”现从 {years:g} 年风险 {percent:g}% 起。保存模型时可修改其措辞。</translation>
    </message>
    <message>
      <source>The band “{name}” starts there already.</source>
      <translation>分级“{name}”已从该风险起。</translation>
    </message>
    <message>
      <source>The calibration has drifted: the model is miscalibrated for these people. {finding}</source>
      <translation>校准度已发生漂移：模型对这些人校准不良。{finding}</translation>
    </message>
    <message>
      <source>The calibration shows no clear drift. {finding}</source>
      <translation>校准度无明显漂移。{finding}</translation>
    </message>
    <message>
      <source>The calibration slope is {slope}. Below 1 the forecasts are too extreme, and above 1 too alike.</source>
      <translation>校准斜率为 {slope}。小于 1 表示预测过于极端，大于 1 表示过于集中。</translation>
    </message>
    <message>
      <source>The clipboard takes up to {n:,} cells. Export the table instead.</source>
      <translation>一次最多复制 {n:,} 个单元格，请改用“导出表格”。</translation>
    </message>
    <message>
      <source>The column's distribution will appear here.</source>
      <translation>这里将显示该列的分布。</translation>
    </message>
    <message>
      <source>The columns that were dropped, and why</source>
      <translation>未纳入的列及其原因</translation>
    </message>
    <message>
      <source>The current age is needed</source>
      <translation>请填写当前年龄</translation>
    </message>
    <message>
      <source>The curves cover the middle 95% of values, and do not show causes.</source>
      <translation>曲线涵盖中间 95% 的取值，不表示因果关系。</translation>
    </message>
    <message>
      <source>The data follow too few people beyond age {age}</source>
      <translation>建模数据中随访到 {age} 岁以后的人太少，无法预测</translation>
    </message>
    <message>
      <source>The data say too little about the risk within {years:g} {years:year|years}. Choose horizons from {shortest:g} to {longest:g} years.</source>
      <translation>数据不足以估计 {years:g} 年内的风险。请选择 {shortest:g} 至 {longest:g} 年之间的年限。</translation>
    </message>
    <message>
      <source>The database cannot be opened: {reason}.</source>
      <translation>无法打开数据库：{reason}。</translation>
    </message>
    <message>
      <source>The database does not say how its text is encoded. Add the encoding to the end of the address: ?client_encoding=EUC_CN for Chinese, or WIN1252 for Western text.</source>
      <translation>数据库没有说明文本的编码。请在地址末尾加上编码：中文用 ?client_encoding=EUC_CN，西文用 WIN1252。</translation>
    </message>
    <message>
      <source>The database driver is missing. Install “{driver}”.</source>
      <translation>缺少数据库驱动。请安装“{driver}”。</translation>
    </message>
    <message>
      <source>The difference is within chance, so no gain was shown.</source>
      <translation>差异在偶然波动范围内，未显示改善。</translation>
    </message>
    <message>
      <source>The earlier people's follow-up may run past that time.</source>
      <translation>较早人群的随访可能延续到该时间之后。</translation>
    </message>
    <message>
      <source>The earlier pressure {text} is lower than the data that the model learnt from. Please check it</source>
      <translation>既往血压 {text} 低于本模型的适用范围，请核对</translation>
    </message>
    <message>
      <source>The equation holds no record of its own people, so these cannot be compared with them.</source>
      <translation>该方程未附带其原始人群的资料，无法与这些人比较。</translation>
    </message>
    <message>
      <source>The figures leave out {n:,} {n:row|rows} of people who were in training.</source>
      <translation>计算评价指标时，已排除训练集人群的 {n:,} 行记录。</translation>
    </message>
    <message>
      <source>The follow-up in the data is too short for some risks</source>
      <translation>建模数据的随访时间较短，部分年限的风险无法估计</translation>
    </message>
    <message>
      <source>The form and the sheet show these names. Tables keep their own values.</source>
      <translation>这些名称用于预测界面和报告，数据表中的取值不变。</translation>
    </message>
    <message>
      <source>The inputs and their weights will appear here once BP starts.</source>
      <translation>BP 开始后，这里将显示各输入及其权值。</translation>
    </message>
    <message>
      <source>The kept attributes tell enough rows apart</source>
      <translation>已保留的变量足以区分大部分记录</translation>
    </message>
    <message>
      <source>The kept attributes tell the same rows apart</source>
      <translation>与已保留的变量作用重复</translation>
    </message>
    <message>
      <source>The largest starting weight.</source>
      <translation>初始权值的最大值。</translation>
    </message>
    <message>
      <source>The last one, or the one with the least validation error.</source>
      <translation>最后一轮，或验证误差最小的一轮。</translation>
    </message>
    <message>
      <source>The longest step in any weight.</source>
      <translation>任一权值每步的最大变化。</translation>
    </message>
    <message>
      <source>The model gives patients no risk for this time.</source>
      <translation>模型不向患者给出这一时间的风险。</translation>
    </message>
    <message>
      <source>The model in use came from another reduction, and takes {n} {n:attribute|attributes}.</source>
      <translation>当前模型来自另一次约简，使用 {n} 个变量。</translation>
    </message>
    <message>
      <source>The model in use takes {n} of the {total}: the kept ones alone were less accurate.</source>
      <translation>当前模型使用 {total} 个变量中的 {n} 个：仅用保留的变量准确度较低。</translation>
    </message>
    <message>
      <source>The model in use takes {n} {n:attribute|attributes}.</source>
      <translation>当前模型使用 {n} 个变量。</translation>
    </message>
    <message>
      <source>The model is of the kind “{kind}”, and these roles are of another.</source>
      <translation>模型的数据类型为“{kind}”，与此表各列的角色不符。</translation>
    </message>
    <message>
      <source>The model on new data</source>
      <translation>模型在新数据上的表现</translation>
    </message>
    <message>
      <source>The model uses {n} {n:attribute|attributes}.</source>
      <translation>模型使用 {n} 个变量。</translation>
    </message>
    <message>
      <source>The model was developed with PSO-BP Desktop {version} (seed {seed}).</source>
      <translation>模型使用 PSO-BP Desktop {version} 建立（随机种子 {seed}）。</translation>
    </message>
    <message>
      <source>The model's bands go by the {years:g}-year risk. Choose that time first.</source>
      <translation>模型的分级依据 {years:g} 年风险。请先选择该时间。</translation>
    </message>
    <message>
      <source>The most passes over the rows.</source>
      <translation>遍历训练数据的最多次数。</translation>
    </message>
    <message>
      <source>The most steps that the swarm takes.</source>
      <translation>粒子群最多迭代的次数。</translation>
    </message>
    <message>
      <source>The onset is {reading}, or {record}.</source>
      <translation>发病指{reading}，或{record}。</translation>
    </message>
    <message>
      <source>The onset is {reading}.</source>
      <translation>发病指{reading}。</translation>
    </message>
    <message>
      <source>The particles will move here as they search.</source>
      <translation>这里将显示粒子的搜索过程。</translation>
    </message>
    <message>
      <source>The patient's name is printed and never stored.</source>
      <translation>患者姓名仅用于打印，不会保存。</translation>
    </message>
    <message>
      <source>The patient's risk by age will appear here.</source>
      <translation>这里将显示患者各年龄的发病风险。</translation>
    </message>
    <message>
      <source>The penalty on squared weights. Automatic blends several penalties.</source>
      <translation>对权值平方的惩罚。“自动”会混合多种惩罚。</translation>
    </message>
    <message>
      <source>The people have drifted: the typical value or the share missing has changed for {names}.</source>
      <translation>人群已发生漂移：{names}的典型值或缺失比例有变化。</translation>
    </message>
    <message>
      <source>The people show no clear drift, in typical values or in shares missing.</source>
      <translation>人群的典型值和缺失比例均无明显漂移。</translation>
    </message>
    <message>
      <source>The people, before and now</source>
      <translation>以往与现在的人群</translation>
    </message>
    <message>
      <source>The people, by outcome</source>
      <translation>按结局分组的基线特征</translation>
    </message>
    <message>
      <source>The plausible range must not end below its start.</source>
      <translation>合理范围的上限不能低于下限。</translation>
    </message>
    <message>
      <source>The printer did not take the page. Save it as PDF instead.</source>
      <translation>打印失败，请另存为 PDF。</translation>
    </message>
    <message>
      <source>The query failed: {reason}. It must be one SELECT statement.</source>
      <translation>查询失败：{reason}。查询必须是一条 SELECT 语句。</translation>
    </message>
    <message>
      <source>The range ends later than age {age}</source>
      <translation>预测区间上限在 {age} 岁以后</translation>
    </message>
    <message>
      <source>The ranking has drifted: {name} is {new:z.2f}, down from {old:z.2f}. Recalibrating cannot mend that.</source>
      <translation>区分度已发生漂移：{name}由 {old:z.2f} 降至 {new:z.2f}。重新校准无法弥补。</translation>
    </message>
    <message>
      <source>The ranking has no earlier figure to compare with: {name} is {new:z.2f} here.</source>
      <translation>区分度没有以往数值可比：此处{name}为 {new:z.2f}。</translation>
    </message>
    <message>
      <source>The ranking is not clearly worse: {name} is {new:z.2f}, against {old:z.2f} before.</source>
      <translation>区分度未明显变差：{name}为 {new:z.2f}，此前为 {old:z.2f}。</translation>
    </message>
    <message>
      <source>The rarer levels together</source>
      <translation>较少见的类别合计</translation>
    </message>
    <message>
      <source>The rate fades out, stays, or follows the error.</source>
      <translation>学习率逐渐衰减、保持不变或随误差调整。</translation>
    </message>
    <message>
      <source>The reason for the sample size</source>
      <translation>样本量的确定依据</translation>
    </message>
    <message>
      <source>The reducer keeps {kept} of {n} {n:attribute|attributes}.</source>
      <translation>约简算法保留了 {n} 个变量中的 {kept} 个。</translation>
    </message>
    <message>
      <source>The reduct alone was less accurate, so more attributes were kept.</source>
      <translation>仅用约简结果时准确度较低，因此多保留了部分变量。</translation>
    </message>
    <message>
      <source>The run was stopped during its cross-validation.</source>
      <translation>本次运行在交叉验证期间被停止。</translation>
    </message>
    <message>
      <source>The settings name “{name}”, which is no column.</source>
      <translation>参数中提到的“{name}”列不存在。</translation>
    </message>
    <message>
      <source>The settings of this run</source>
      <translation>本次运行的参数</translation>
    </message>
    <message>
      <source>The share of conflicts at which approximate Johnson stops.</source>
      <translation>Johnson 近似算法分辨出此比例的冲突即停止。</translation>
    </message>
    <message>
      <source>The share of its velocity that a particle keeps.</source>
      <translation>粒子保留原速度的比例。</translation>
    </message>
    <message>
      <source>The share of the last step that carries on.</source>
      <translation>上一步延续到下一步的比例。</translation>
    </message>
    <message>
      <source>The size makes no clear difference here; {n} hidden nodes did best by a hair.</source>
      <translation>在本数据中，隐节点数无明显影响，{n} 个时略好。</translation>
    </message>
    <message>
      <source>The size of each row's step.</source>
      <translation>每条记录对应的更新步长。</translation>
    </message>
    <message>
      <source>The size of the one hidden layer.</source>
      <translation>单隐层的节点数。</translation>
    </message>
    <message>
      <source>The size of the swarm.</source>
      <translation>粒子群的规模。</translation>
    </message>
    <message>
      <source>The source, setting and dates of the data</source>
      <translation>数据的来源、场所与起止日期</translation>
    </message>
    <message>
      <source>The stopped run is kept. The validated one stays in use.</source>
      <translation>中途停止的训练已保留，当前仍使用已验证的模型。</translation>
    </message>
    <message>
      <source>The swarm beats random starts here.</source>
      <translation>在本数据中，粒子群优于随机初值。</translation>
    </message>
    <message>
      <source>The swarm is unstable: lower the inertia or the pulls.</source>
      <translation>粒子群不稳定：请降低惯性权重或加速因子。</translation>
    </message>
    <message>
      <source>The swarm makes no clear difference here.</source>
      <translation>在本数据中，粒子群未带来明显差异。</translation>
    </message>
    <message>
      <source>The systolic pressure is not above the diastolic in {n:row|rows} {rows}. Both are taken as missing.</source>
      <translation>第 {rows} 行的收缩压不高于舒张压，两者均按缺失处理。</translation>
    </message>
    <message>
      <source>The systolic pressure is not above the diastolic. Are they swapped?</source>
      <translation>收缩压应高于舒张压，请核对是否填反。</translation>
    </message>
    <message>
      <source>The table does not count parents with hypertension, so they were taken as 0, which lowers the equation's risks.</source>
      <translation>表中没有父母患高血压的人数，故按 0 计，这会使该方程的风险偏低。</translation>
    </message>
    <message>
      <source>The table has at least {rows:,} rows and {columns:,} columns. The limits are {max_rows:,} rows, {max_columns:,} columns and {max_cells:,} cells.</source>
      <translation>表格至少有 {rows:,} 行、{columns:,} 列。上限为 {max_rows:,} 行、{max_columns:,} 列、{max_cells:,} 个单元格。</translation>
    </message>
    <message>
      <source>The table has changed since this model was trained, so its people are not described here.</source>
      <translation>模型训练后表格已更改，因此本报告不含研究对象的特征描述。</translation>
    </message>
    <message>
      <source>The table is too large for xlsx. Use .csv.</source>
      <translation>表格太大，无法保存为 xlsx。请使用 .csv。</translation>
    </message>
    <message>
      <source>The table lacks columns of the kind that this needs.</source>
      <translation>表中没有可用于此计算的列。</translation>
    </message>
    <message>
      <source>The trained network's forecasts will appear here.</source>
      <translation>这里将显示训练后网络的预测值。</translation>
    </message>
    <message>
      <source>The training table has changed since this model was trained, so rows deleted from it cannot be recognised.</source>
      <translation>训练数据在建模后有改动，已删除的记录无法核对。</translation>
    </message>
    <message>
      <source>The transfer function of the hidden nodes.</source>
      <translation>隐节点的转移函数。</translation>
    </message>
    <message>
      <source>The transfer function of the output node.</source>
      <translation>输出节点的转移函数。</translation>
    </message>
    <message>
      <source>The two pulls on each particle will appear here.</source>
      <translation>这里将显示两个加速系数的变化。</translation>
    </message>
    <message>
      <source>The unsaved work</source>
      <translation>未保存的项目</translation>
    </message>
    <message>
      <source>The usual range holds the middle 95% of the training rows.</source>
      <translation>常见范围涵盖训练数据中间的 95%。</translation>
    </message>
    <message>
      <source>The values of the selected attribute will appear here.</source>
      <translation>此处将显示所选变量的取值分布。</translation>
    </message>
    <message>
      <source>The visits in the data are too far apart for some risks</source>
      <translation>建模数据的体检间隔较长，部分年限的风险无法估计</translation>
    </message>
    <message>
      <source>The visits were too far apart to date an onset within the first {years:g} years, so ages that soon are rough.</source>
      <translation>建模数据的体检间隔较长，{years:g} 年以内的发病年龄仅为粗略估计。</translation>
    </message>
    <message>
      <source>The whole 80% range is later than the data can tell</source>
      <translation>80% 预测区间晚于本模型可预测的年龄</translation>
    </message>
    <message>
      <source>The whole pipeline is repeated in each. 0: no validation.</source>
      <translation>每一折都重复建模全流程。0：不验证。</translation>
    </message>
    <message>
      <source>The whole pipeline was trained on the exams of {earlier:,} people before {when}, and tested on {later:,} others, who were first examined from then on.</source>
      <translation>整个流程用 {earlier:,} 人在 {when} 之前的体检记录训练，并在此后才首次体检的另外 {later:,} 人上检验。</translation>
    </message>
    <message>
      <source>The years between visits must be from 0 to {limit}, not “{text}”.</source>
      <translation>体检间隔应在 0 至 {limit} 年之间，不能是“{text}”。</translation>
    </message>
    <message>
      <source>The years within which risks are given, such as 1, 3.</source>
      <translation>需要预测几年内的发病风险，如 1, 3。</translation>
    </message>
    <message>
      <source>The {rows:,} rows are taken to be of {people:,} people. Validation keeps each person's rows together.</source>
      <translation>这 {rows:,} 行按 {people:,} 人计。验证时，同一人的记录分在同一折。</translation>
    </message>
    <message>
      <source>The {years:g}-year risk against a typical person's: {gap} in 100, linked to</source>
      <translation>与指标居中的同龄人相比，每 100 人的 {years:g} 年发病人数 {gap}，其中</translation>
    </message>
    <message>
      <source>Then</source>
      <translation>则</translation>
    </message>
    <message>
      <source>There are enough onsets ({onsets:,}): {need}.</source>
      <translation>发病例数充足（{onsets:,} 例）：{need}。</translation>
    </message>
    <message>
      <source>There are {n:,} attributes. The limit is {limit}.</source>
      <translation>共有 {n:,} 个变量，上限为 {limit}。</translation>
    </message>
    <message>
      <source>There is no forecast for a pressure at or above {systolic:g}/{diastolic:g}.</source>
      <translation>血压 ≥{systolic:g}/{diastolic:g} mmHg 时不作预测。</translation>
    </message>
    <message>
      <source>There is no model yet.</source>
      <translation>还没有模型。</translation>
    </message>
    <message>
      <source>There is no reduct yet.</source>
      <translation>还没有约简结果。</translation>
    </message>
    <message>
      <source>There is no row {row} to take names from.</source>
      <translation>不存在第 {row} 行，无法取列名。</translation>
    </message>
    <message>
      <source>There is no setting “{name}”. `psobp settings` lists them.</source>
      <translation>没有“{name}”这个参数。`psobp settings` 会列出全部参数。</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”, only: {sheets}.</source>
      <translation>没有工作表“{sheet}”，只有：{sheets}。</translation>
    </message>
    <message>
      <source>There is no table to combine.</source>
      <translation>没有可合并的表格。</translation>
    </message>
    <message>
      <source>There may be too few onsets ({onsets:,}): {need}.</source>
      <translation>发病例数可能不足（{onsets:,} 例）：{need}。</translation>
    </message>
    <message>
      <source>There were too few onsets to rank people by.</source>
      <translation>发病例数太少，无法评价区分度。</translation>
    </message>
    <message>
      <source>These data can judge risks from {shortest:g} to {longest:g} years. Type a number between them.</source>
      <translation>这些数据可评价 {shortest:g} 至 {longest:g} 年的风险。请输入此范围内的数字。</translation>
    </message>
    <message>
      <source>These data cannot give a calibration slope.</source>
      <translation>这些数据不足以估计校准斜率。</translation>
    </message>
    <message>
      <source>These data cannot judge the risks within {years:g} years. Recalibrating carries its change over to them, and retraining gives them up.</source>
      <translation>这些数据无法评价 {years:g} 年内的风险。重新校准会把调整沿用到这些时限，重新训练则不再给出这些风险。</translation>
    </message>
    <message>
      <source>These people do not differ in any of the model's attributes.</source>
      <translation>这些人在模型的各项变量上均无差别。</translation>
    </message>
    <message>
      <source>These results hold only the times in the list. Train again to type others.</source>
      <translation>这些结果只含列表中的时间。重新训练后可输入其他时间。</translation>
    </message>
    <message>
      <source>These sheets of {file} were combined: {sheets}.</source>
      <translation>已合并 {file} 的这些工作表：{sheets}。</translation>
    </message>
    <message>
      <source>They differ in: {settings}</source>
      <translation>不同之处：{settings}</translation>
    </message>
    <message>
      <source>They were not refined by backpropagation.</source>
      <translation>权重未经反向传播优化。</translation>
    </message>
    <message>
      <source>They were refined by backpropagation, with a learning rate of {rate:g} and a momentum of {momentum:g}.</source>
      <translation>随后以反向传播优化权重，学习率为 {rate:g}，动量为 {momentum:g}。</translation>
    </message>
    <message>
      <source>This age is outside the data: hardly anyone like this was still healthy at it</source>
      <translation>年龄超出适用范围：建模数据中，情况相似者到此年龄几乎均已发病</translation>
    </message>
    <message>
      <source>This computer is too busy or short of memory to use the password of {file}. Nothing was changed. Close other programs and try again.</source>
      <translation>本机过于繁忙或内存不足，无法处理 {file} 的密码。未作任何更改。请关闭其他程序后重试。</translation>
    </message>
    <message>
      <source>This does not apply to these results.</source>
      <translation>不适用于这些结果。</translation>
    </message>
    <message>
      <source>This equation is not for people with diabetes</source>
      <translation>此方程不适用于糖尿病患者</translation>
    </message>
    <message>
      <source>This format has no sheets.</source>
      <translation>此格式没有工作表。</translation>
    </message>
    <message>
      <source>This is shown for the cross-validation, while its data are unchanged.</source>
      <translation>仅适用于交叉验证，且其数据须未改动。</translation>
    </message>
    <message>
      <source>This model</source>
      <translation>本模型</translation>
    </message>
    <message>
      <source>This model cannot tell people apart: tested on new people, it did no better than giving everyone the same answer.</source>
      <translation>本模型未通过验证：预测结果并不比直接采用人群平均水平更准确。</translation>
    </message>
    <message>
      <source>This model has not been validated, so its accuracy is unknown.</source>
      <translation>本模型未经验证，准确度未知。</translation>
    </message>
    <message>
      <source>This model is miscalibrated: tested on new people, its risks or ranges did not hold.</source>
      <translation>本模型校准不良：验证时，预测的风险或区间与实际不符。</translation>
    </message>
    <message>
      <source>This model is no better than giving everyone the same answer</source>
      <translation>本模型并不优于对所有人给出相同结果</translation>
    </message>
    <message>
      <source>This model tells people apart about as well as a simple linear model</source>
      <translation>本模型区分风险高低的能力与简单线性模型相当</translation>
    </message>
    <message>
      <source>This model tells people apart, but it is miscalibrated and fails validation: {miss}.</source>
      <translation>本模型能区分风险高低，但校准不良，未通过验证：{miss}。</translation>
    </message>
    <message>
      <source>This model tells people apart, with more error than a simple linear model</source>
      <translation>本模型能区分风险高低，误差大于简单线性模型</translation>
    </message>
    <message>
      <source>This model tells people apart, with {gain:.1%} less squared error than a simple linear model</source>
      <translation>本模型能区分风险高低，均方误差比简单线性模型低 {gain:.1%}</translation>
    </message>
    <message>
      <source>This needs a column with the date or year of the exam, or with the site.</source>
      <translation>需要一列体检日期或年份，或一列中心名称。</translation>
    </message>
    <message>
      <source>This needs validated results that are up to date.</source>
      <translation>请先用当前数据完成训练和验证。</translation>
    </message>
    <message>
      <source>This pressure is at or above {systolic:g}/{diastolic:g}. It needs a doctor's attention now.</source>
      <translation>血压 ≥{systolic:g}/{diastolic:g} mmHg，请立即就医。</translation>
    </message>
    <message>
      <source>This pressure is at or above {systolic:g}/{diastolic:g}. Measure it again now.</source>
      <translation>血压 ≥{systolic:g}/{diastolic:g} mmHg，请立即复测。</translation>
    </message>
    <message>
      <source>This published equation has not been validated on this clinic's people, whose risks may be higher or lower.</source>
      <translation>此方程来自已发表的文献，未在本单位人群中验证，实际风险可能更高或更低。</translation>
    </message>
    <message>
      <source>This reducer compares every pair of distinct rows. With {attributes} attributes its limit is {limit:,} of them, and the table has {rows:,}. Use the reducer “stable” or “greedy”.</source>
      <translation>此算法要比较每一对不同的行。{attributes} 个变量时上限为 {limit:,} 行，而表中有 {rows:,} 行。请改用“稳健”或“Johnson 近似”。</translation>
    </message>
    <message>
      <source>This reducer's limit is {limit:,} clauses, and the table has more. Use the reducer “stable” or “greedy”.</source>
      <translation>此算法最多处理 {limit:,} 个子句，而此表超出了。请改用“稳健”或“Johnson 近似”。</translation>
    </message>
    <message>
      <source>This replaces the combined sheets with one. Undo brings them back.</source>
      <translation>已合并的数据将替换为单张工作表，可撤销。</translation>
    </message>
    <message>
      <source>This replaces the table and its edits. Undo brings them back.</source>
      <translation>当前表格及所做的修改将被替换，可撤销。</translation>
    </message>
    <message>
      <source>This run kept no forecasts for {years:g} years. Train again to get them.</source>
      <translation>本次训练未保存 {years:g} 年的预测。请重新训练。</translation>
    </message>
    <message>
      <source>This supports a clinician's judgement and is no diagnosis.</source>
      <translation>本结果仅供临床参考，不作为诊断依据。</translation>
    </message>
    <message>
      <source>This table was combined from several files. Options apply to one file.</source>
      <translation>本表由多个文件合并而成，导入选项只适用于单个文件。</translation>
    </message>
    <message>
      <source>This table's follow-up covers none of the times for which the model gives risks.</source>
      <translation>此表的随访时间未覆盖模型的任何预测年限。</translation>
    </message>
    <message>
      <source>Those trained on and those tested were followed for such different times that no risk can be judged.</source>
      <translation>训练人群与检验人群的随访时长相差过大，无法评价任何时点的风险。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>Threshold, %</source>
      <translation>阈值，%</translation>
    </message>
    <message>
      <source>Thresholds are in mmHg, such as 130/80, not “{text}”.</source>
      <translation>发病标准以 mmHg 为单位，如 130/80，不能是“{text}”。</translation>
    </message>
    <message>
      <source>Time and site</source>
      <translation>时间与机构</translation>
    </message>
    <message>
      <source>Time: {name}</source>
      <translation>时间：{name}</translation>
    </message>
    <message>
      <source>To complete by hand</source>
      <translation>需作者补充的内容</translation>
    </message>
    <message>
      <source>To recall</source>
      <translation>需召回</translation>
    </message>
    <message>
      <source>Too few for this validation. {who}: {people:,} {people:person|people} with {onsets:,} {onsets:onset|onsets}, where {min_people} people and {min_onsets} onsets are needed.</source>
      <translation>人数不足，无法进行此验证。{who}：{people:,} 人，{onsets:,} 例发病；至少需要 {min_people} 人和 {min_onsets} 例发病。</translation>
    </message>
    <message>
      <source>Too few rows to calibrate a range on: {n} onsets, where {needed} are needed.</source>
      <translation>发病例数不足，无法校准预测区间：现有 {n} 例，至少需要 {needed} 例。</translation>
    </message>
    <message>
      <source>Too few rows to test on: {needed} are needed, some with an onset. {account}.</source>
      <translation>外部验证的样本量不足：至少需要 {needed} 行，且须包含发病者。{account}。</translation>
    </message>
    <message>
      <source>Too few rows: a fit has {n} people, and needs {needed}. Use more folds, or fill gaps instead of dropping rows.</source>
      <translation>样本量不足：某次拟合只有 {n} 人，至少需要 {needed} 人。请增加折数，或改为填补缺失值。</translation>
    </message>
    <message>
      <source>Too few rows: {people} different people with {onsets} onsets, where {min_people} people and {min_onsets} onsets are needed. {account}.</source>
      <translation>样本量不足：现有 {people} 人、{onsets} 例发病，至少需要 {min_people} 人、{min_onsets} 例发病。{account}。</translation>
    </message>
    <message>
      <source>Total cholesterol</source>
      <translation>总胆固醇</translation>
    </message>
    <message>
      <source>Traditional BP</source>
      <translation>传统 BP</translation>
    </message>
    <message>
      <source>Train further</source>
      <translation>继续训练</translation>
    </message>
    <message>
      <source>Train on the data as they now stand first.</source>
      <translation>请先用当前数据训练。</translation>
    </message>
    <message>
      <source>Train only on the rows that meet a condition, such as an age range.</source>
      <translation>只用符合条件（如年龄范围）的记录训练。</translation>
    </message>
    <message>
      <source>Train with folds above 0, and let the run finish.</source>
      <translation>请将折数设为 2 或以上，并完成训练。</translation>
    </message>
    <message>
      <source>Trained on invented people. For demonstration only, never for a patient.</source>
      <translation>本模型基于虚构数据，仅供演示，不得用于患者。</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Training diverged: the error grew instead of falling. Lower the learning rate ({rate:g}) or the momentum ({momentum:g}).</source>
      <translation>训练发散：误差不降反升。请降低学习率（{rate:g}）或动量因子（{momentum:g}）。</translation>
    </message>
    <message>
      <source>Training error</source>
      <translation>训练误差</translation>
    </message>
    <message>
      <source>Training maximised a likelihood in which people without the onset are censored, and an onset between two visits is an interval.</source>
      <translation>训练采用最大似然法：未发病者按删失处理，两次就诊之间的发病按区间删失处理。</translation>
    </message>
    <message>
      <source>Training minimised the squared error of the age at onset.</source>
      <translation>训练以发病年龄的平方误差最小为目标。</translation>
    </message>
    <message>
      <source>Training uses up to {n}, unless the kept ones alone predict held-out rows as well.</source>
      <translation>训练最多使用 {n} 个变量；若仅用保留的变量对留出数据预测得同样好，则只用保留的变量。</translation>
    </message>
    <message>
      <source>Training was stopped by hand before it had finished, and the model was not validated.</source>
      <translation>训练在完成前被手动停止，模型未经验证。</translation>
    </message>
    <message>
      <source>Training will use the {n} that {n:is|are} kept.</source>
      <translation>训练将使用保留的 {n} 个变量。</translation>
    </message>
    <message>
      <source>Training. The faint curves that follow are the validation folds.</source>
      <translation>正在训练。随后出现的浅色曲线是各验证折。</translation>
    </message>
    <message>
      <source>Treatment</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>试验</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>各次试验</translation>
    </message>
    <message>
      <source>Tries 3 to 20 hidden nodes, as the paper did. The band is its rule of thumb; the bars are standard errors over folds.</source>
      <translation>按原论文尝试 3 至 20 个隐节点。色带为经验公式给出的范围，误差线为各折的标准误。</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <source>Trying hidden layers of {low} to {high} nodes</source>
      <translation>正在尝试 {low} 至 {high} 个隐节点</translation>
    </message>
    <message>
      <source>Trying settings: trial {n}</source>
      <translation>正在尝试参数：第 {n} 次试验</translation>
    </message>
    <message>
      <source>Two bands are called “{name}”. Give each its own name.</source>
      <translation>有两个分层都叫“{name}”，请分别命名。</translation>
    </message>
    <message>
      <source>Two bands start at {percent:g}%. Give each its own risk.</source>
      <translation>有两个分层的下限都是 {percent:g}%，请分别设置。</translation>
    </message>
    <message>
      <source>Two choices of {column} are called “{name}”. Give each its own name.</source>
      <translation>{column}有两个选项都叫“{name}”，请分别命名。</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type the same password in both boxes.</source>
      <translation>请在两栏中输入相同的密码。</translation>
    </message>
    <message>
      <source>Typical before</source>
      <translation>以往典型值</translation>
    </message>
    <message>
      <source>Typical is the mean, or the commonest level.</source>
      <translation>典型值为均值或最常见的类别。</translation>
    </message>
    <message>
      <source>Typical now</source>
      <translation>现在典型值</translation>
    </message>
    <message>
      <source>Unchanged</source>
      <translation>未更新</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unit of {name}</source>
      <translation>{name} 的单位</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>不详</translation>
    </message>
    <message>
      <source>Unmerge</source>
      <translation>取消合并</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>无法识别</translation>
    </message>
    <message>
      <source>Unsaved work from {when} was kept.</source>
      <translation>发现 {when} 未保存的项目。</translation>
    </message>
    <message>
      <source>Update to save</source>
      <translation>要保存的更新</translation>
    </message>
    <message>
      <source>Use it as the length of follow-up</source>
      <translation>设为随访时长</translation>
    </message>
    <message>
      <source>Use the Framingham equation</source>
      <translation>使用弗雷明汉方程</translation>
    </message>
    <message>
      <source>Use the best</source>
      <translation>采用最优参数</translation>
    </message>
    <message>
      <source>Use this</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>Usefulness</source>
      <translation>临床效用</translation>
    </message>
    <message>
      <source>Validate by</source>
      <translation>验证依据</translation>
    </message>
    <message>
      <source>Validating by time or site</source>
      <translation>正在按时间或中心验证</translation>
    </message>
    <message>
      <source>Validating: fold {fold} of {n}</source>
      <translation>正在验证：第 {fold} 折，共 {n} 折</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>验证</translation>
    </message>
    <message>
      <source>Validation by site needs people from two sites or more, and an attribute besides {name}.</source>
      <translation>按中心验证需要至少两个中心的人群，且除 {name} 外还需有其他变量。</translation>
    </message>
    <message>
      <source>Validation by site: {name}</source>
      <translation>按中心验证：{name}</translation>
    </message>
    <message>
      <source>Validation by time: {name}</source>
      <translation>按时间验证：{name}</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Value labels</source>
      <translation>值标签</translation>
    </message>
    <message>
      <source>Velocity limit</source>
      <translation>速度上限</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Visit date</source>
      <translation>体检日期</translation>
    </message>
    <message>
      <source>Visit month</source>
      <translation>体检月份</translation>
    </message>
    <message>
      <source>Visits are taken to be {gap:g} {gap:year|years} apart, and each onset to have come since the visit before the one that found it.</source>
      <translation>按每 {gap:g} 年体检一次做区间删失处理：发病时间介于查出发病的那次体检与上一次体检之间。</translation>
    </message>
    <message>
      <source>Visits cannot be {gap:g} years apart: the longest follow-up is {longest:.1f} years.</source>
      <translation>体检间隔不可能是 {gap:g} 年：最长的随访只有 {longest:.1f} 年。</translation>
    </message>
    <message>
      <source>Visits need a column that says whose they are. Choose it in the Data step, or give psobp the option --person.</source>
      <translation>体检记录需要受检者编号列。请在“数据”步骤中指定，或在 psobp 中使用 --person。</translation>
    </message>
    <message>
      <source>Visits need a date, a year, the time since the first, or an age. Choose it in the Data step, or give psobp the option --visit-date.</source>
      <translation>体检记录需要日期、年份、距首次体检的时间或年龄。请在“数据”步骤中指定，或在 psobp 中使用 --visit-date。</translation>
    </message>
    <message>
      <source>Visits need the age at the first or at each, or the dates of birth and of the visit. An age that never changes may be today's, so it is not taken unasked. Choose in the Data step, or give psobp the option --exam-age or --birth.</source>
      <translation>体检记录需要首次或每次的年龄，或出生日期和体检日期。始终不变的年龄可能是现在的年龄，因此不会自动采用。请在“数据”步骤中指定，或在 psobp 中使用 --exam-age 或 --birth。</translation>
    </message>
    <message>
      <source>Visits need the systolic pressure. Choose it in the Data step, or give psobp the option --systolic.</source>
      <translation>体检记录需要收缩压。请在“数据”步骤中指定，或在 psobp 中使用 --systolic。</translation>
    </message>
    <message>
      <source>Weeks</source>
      <translation>周</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>体重</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>权值衰减</translation>
    </message>
    <message>
      <source>What finds the weights that BP starts from.</source>
      <translation>用什么方法寻找 BP 的初始权值。</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>假设分析</translation>
    </message>
    <message>
      <source>What if: {title}</source>
      <translation>假设分析：{title}</translation>
    </message>
    <message>
      <source>What if: {title} = {value}</source>
      <translation>假设分析：{title} = {value}</translation>
    </message>
    <message>
      <source>What the column stands for. Roles, checks and the form go by it.</source>
      <translation>该列所表示的内容。角色、数据核查和预测表单均以此为准。</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>随访建议</translation>
    </message>
    <message>
      <source>What your clinic does for these patients</source>
      <translation>本单位的随访建议</translation>
    </message>
    <message>
      <source>When it was made</source>
      <translation>建模时</translation>
    </message>
    <message>
      <source>Where c1, the pull to a particle's best, starts.</source>
      <translation>c1（趋向个体极值）的起始值。</translation>
    </message>
    <message>
      <source>Where c2, the pull to the swarm's best, starts.</source>
      <translation>c2（趋向全局极值）的起始值。</translation>
    </message>
    <message>
      <source>Where the age last healthy is unknown. 0: onsets are dated exactly.</source>
      <translation>缺少末次正常时年龄时使用。填 0 表示发病时间确切。</translation>
    </message>
    <message>
      <source>Where unknown, parents with hypertension were taken as 0.</source>
      <translation>父母患高血压的人数不详时按 0 计。</translation>
    </message>
    <message>
      <source>Whether {column} is filled in predicts the onset implausibly well. Is it known at the exam, while a person is still healthy?</source>
      <translation>仅凭 {column} 是否缺失就能预测发病，准确度高得反常。该信息在体检时（尚未发病时）是否已知？</translation>
    </message>
    <message>
      <source>Which of the genetic reducts to use.</source>
      <translation>采用遗传算法的第几个约简。</translation>
    </message>
    <message>
      <source>Who is in this table?</source>
      <translation>数据类型</translation>
    </message>
    <message>
      <source>Who took part</source>
      <translation>研究对象筛选流程</translation>
    </message>
    <message>
      <source>Whole cell</source>
      <translation>单元格完全匹配</translation>
    </message>
    <message>
      <source>With none to prefer, training will use {n} {n:attribute|attributes}.</source>
      <translation>因无可优选的变量，训练将使用 {n} 个变量。</translation>
    </message>
    <message>
      <source>With onset</source>
      <translation>发病</translation>
    </message>
    <message>
      <source>With these roles, {n:,} {n:row is|rows are} impossible. Check which column is which, or leave those rows out. {account}.</source>
      <translation>按当前设置，有 {n:,} 行存在逻辑错误。请核对各列的角色，或排除这些行。{account}。</translation>
    </message>
    <message>
      <source>Within the 80% range</source>
      <translation>80% 预测区间覆盖率</translation>
    </message>
    <message>
      <source>Without a forecast, and so without a sheet: {n:,}.</source>
      <translation>另有 {n:,} 人无法预测，不打印报告。</translation>
    </message>
    <message>
      <source>Without onset</source>
      <translation>未发病</translation>
    </message>
    <message>
      <source>Without the training table, it is not known whether these people were in training. If they were, the figures flatter the model.</source>
      <translation>缺少训练数据，无法核对两批人群是否重叠。如有重叠，模型的表现会被高估。</translation>
    </message>
    <message>
      <source>Without {name}</source>
      <translation>除 {name} 以外</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <source>Work it out from two dates…</source>
      <translation>按两个日期计算…</translation>
    </message>
    <message>
      <source>Working out the columns</source>
      <translation>正在识别各列</translation>
    </message>
    <message>
      <source>Worst seed</source>
      <translation>最差结果</translation>
    </message>
    <message>
      <source>Would it hold in later years, or at another site? This trains again with the run's settings, on the earlier people or without each site in turn, and tests on the rest.</source>
      <translation>模型在以后的年份或其他中心是否仍然适用？此处按本次训练的设置，用较早人群或依次留出一个中心重新训练，并在其余人群上检验。</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>正在写入</translation>
    </message>
    <message>
      <source>Year or day of the visit</source>
      <translation>体检年份或随访天数</translation>
    </message>
    <message>
      <source>Years</source>
      <translation>年</translation>
    </message>
    <message>
      <source>Years between visits</source>
      <translation>体检间隔（年）</translation>
    </message>
    <message>
      <source>Years later (95% interval)</source>
      <translation>推迟年数（95% 置信区间）</translation>
    </message>
    <message>
      <source>Years since the exam</source>
      <translation>体检后年数</translation>
    </message>
    <message>
      <source>Yes, use it</source>
      <translation>是，纳入</translation>
    </message>
    <message>
      <source>You forced it in</source>
      <translation>已强制保留</translation>
    </message>
    <message>
      <source>You forced it out</source>
      <translation>已强制排除</translation>
    </message>
    <message>
      <source>Your work is still open, and a copy of it has been kept.</source>
      <translation>当前项目未受影响，并已自动备份。</translation>
    </message>
    <message>
      <source>[To be filled in by the author]</source>
      <translation>【请作者填写】</translation>
    </message>
    <message>
      <source>a case without an age</source>
      <translation>已发病但缺少年龄</translation>
    </message>
    <message>
      <source>a follow-up past any age</source>
      <translation>随访时长不合理</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>a number from {low} to {high}</source>
      <translation>{low} 至 {high} 之间的数</translation>
    </message>
    <message>
      <source>a pressure from {pressure} at one visit</source>
      <translation>一次体检血压达到 {pressure}</translation>
    </message>
    <message>
      <source>a pressure from {pressure} at two visits in a row</source>
      <translation>连续两次体检血压达到 {pressure}</translation>
    </message>
    <message>
      <source>a recorded diagnosis</source>
      <translation>有诊断记录</translation>
    </message>
    <message>
      <source>a recorded diagnosis or treatment</source>
      <translation>有诊断或治疗记录</translation>
    </message>
    <message>
      <source>a recorded treatment</source>
      <translation>有治疗记录</translation>
    </message>
    <message>
      <source>a visit before birth or past any age</source>
      <translation>体检早于出生或年龄过大</translation>
    </message>
    <message>
      <source>a whole number from {low} to {high}</source>
      <translation>{low} 至 {high} 之间的整数</translation>
    </message>
    <message>
      <source>an age of 0</source>
      <translation>年龄为 0</translation>
    </message>
    <message>
      <source>an impossible age such as {text} in {column}</source>
      <translation>{column} 的年龄不合理（如 {text}）</translation>
    </message>
    <message>
      <source>an unusable value in {column}</source>
      <translation>{column}的值无法使用</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>另有 {n} 个</translation>
    </message>
    <message>
      <source>at or after an onset</source>
      <translation>发病时或发病后的记录</translation>
    </message>
    <message>
      <source>at {t:g} {t:year|years}</source>
      <translation>{t:g} 年</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <source>by age {t:g}</source>
      <translation>{t:g} 岁前</translation>
    </message>
    <message>
      <source>by its meaning, it is known only after the onset</source>
      <translation>该列是发病后才有的信息</translation>
    </message>
    <message>
      <source>c1 rises by a and c2 falls by b, each drawn between 0 and this.</source>
      <translation>c1 增加 a，c2 减少 b，二者在 0 与此值之间随机取值。</translation>
    </message>
    <message>
      <source>college</source>
      <translation>大专或大学</translation>
    </message>
    <message>
      <source>conflicting dates of birth, over a year apart, for one person</source>
      <translation>同一人的出生日期相差一年以上</translation>
    </message>
    <message>
      <source>current</source>
      <translation>目前有</translation>
    </message>
    <message>
      <source>daily</source>
      <translation>每天</translation>
    </message>
    <message>
      <source>diagnosed on the exam day</source>
      <translation>基线体检当天确诊</translation>
    </message>
    <message>
      <source>done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>剔除</translation>
    </message>
    <message>
      <source>excellent</source>
      <translation>极好</translation>
    </message>
    <message>
      <source>fair</source>
      <translation>一般</translation>
    </message>
    <message>
      <source>female</source>
      <translation>女</translation>
    </message>
    <message>
      <source>fewer than {n} people differ from the rest in it</source>
      <translation>该列取值与众不同者不足 {n} 人</translation>
    </message>
    <message>
      <source>folds must be 0 (no validation) or at least 2, not “1”.</source>
      <translation>折数必须为 0（不验证）或至少为 2，不能是“1”。</translation>
    </message>
    <message>
      <source>former</source>
      <translation>已戒</translation>
    </message>
    <message>
      <source>found: {codes}</source>
      <translation>已识别：{codes}</translation>
    </message>
    <message>
      <source>good</source>
      <translation>好</translation>
    </message>
    <message>
      <source>healthy but without an age last seen</source>
      <translation>未发病但缺少末次随访时年龄</translation>
    </message>
    <message>
      <source>heavy</source>
      <translation>重</translation>
    </message>
    <message>
      <source>here a higher pressure goes with a later onset, as when it is measured after the onset and stands in for age</source>
      <translation>本表中血压越高发病反而越晚；发病后测得的血压间接反映年龄时就会如此</translation>
    </message>
    <message>
      <source>high</source>
      <translation>高</translation>
    </message>
    <message>
      <source>high school</source>
      <translation>高中</translation>
    </message>
    <message>
      <source>hypertension</source>
      <translation>高血压</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>it has one value in all the rows used</source>
      <translation>该列在纳入的记录中取值全部相同</translation>
    </message>
    <message>
      <source>it has over {limit} levels</source>
      <translation>该列的类别超过 {limit} 个</translation>
    </message>
    <message>
      <source>it holds patients' diagnoses</source>
      <translation>该列是诊断记录</translation>
    </message>
    <message>
      <source>it is a current age, which caps the onset age</source>
      <translation>该列是当前年龄，即发病年龄的上限</translation>
    </message>
    <message>
      <source>it is a date</source>
      <translation>该列是日期</translation>
    </message>
    <message>
      <source>it is a later outcome, or the time until one</source>
      <translation>该列是随访期间的其他结局或其发生时间</translation>
    </message>
    <message>
      <source>it is an identifier</source>
      <translation>该列是编号</translation>
    </message>
    <message>
      <source>it is averaged with {column}</source>
      <translation>该列已与 {column} 取平均</translation>
    </message>
    <message>
      <source>it is empty in the rows used</source>
      <translation>该列在纳入的记录中全部缺失</translation>
    </message>
    <message>
      <source>it is filled only for cases, or only for the healthy</source>
      <translation>该列仅病例或仅未发病者有值</translation>
    </message>
    <message>
      <source>it is free text</source>
      <translation>该列是自由文本</translation>
    </message>
    <message>
      <source>it only counts visits or time</source>
      <translation>该列只是体检次序或时间</translation>
    </message>
    <message>
      <source>it repeats the outcome</source>
      <translation>该列与结局重复</translation>
    </message>
    <message>
      <source>it sums up later visits too</source>
      <translation>该列含有此后体检的信息</translation>
    </message>
    <message>
      <source>it tells how long the person was followed</source>
      <translation>该列反映随访时长</translation>
    </message>
    <message>
      <source>it tells who had the onset</source>
      <translation>该列直接反映是否发病</translation>
    </message>
    <message>
      <source>its 80% ranges held only {held:.0f} in 100 onsets</source>
      <translation>每 100 例发病中仅 {held:.0f} 例落在其 80% 范围内</translation>
    </message>
    <message>
      <source>its 80% ranges held {held:.0f} in 100 onsets</source>
      <translation>每 100 例发病中有 {held:.0f} 例落在其 80% 范围内</translation>
    </message>
    <message>
      <source>its 80% ranges were too wide ({held:.0f} in 100 onsets)</source>
      <translation>其 80% 范围过宽（每 100 例发病中有 {held:.0f} 例落在其内）</translation>
    </message>
    <message>
      <source>its header says that it is from after the exam</source>
      <translation>从列名看，该列记录于体检之后</translation>
    </message>
    <message>
      <source>its risks</source>
      <translation>其预测风险</translation>
    </message>
    <message>
      <source>its risks did not hold at every time</source>
      <translation>其预测风险并非在各时点都与实际相符</translation>
    </message>
    <message>
      <source>its risks matched what happened ({onsets:.0f} onsets for every 100 forecast)</source>
      <translation>预测风险与实际相符（每预测 100 例，实际发病 {onsets:.0f} 例）</translation>
    </message>
    <message>
      <source>its risks were too alike (calibration slope {slope:.2f}, where 1 is right)</source>
      <translation>其预测风险过于集中（校准斜率 {slope:.2f}，理想值为 1）</translation>
    </message>
    <message>
      <source>its risks were too extreme (calibration slope {slope:.2f}, where 1 is right)</source>
      <translation>其预测风险过于极端（校准斜率 {slope:.2f}，理想值为 1）</translation>
    </message>
    <message>
      <source>its {years:g}-year risks</source>
      <translation>其 {years:g} 年预测风险</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>kept, in the core</source>
      <translation>保留（核变量）</translation>
    </message>
    <message>
      <source>last healthy after the onset was found</source>
      <translation>末次正常晚于查出发病</translation>
    </message>
    <message>
      <source>last healthy before the exam</source>
      <translation>末次正常早于基线体检</translation>
    </message>
    <message>
      <source>last seen before the exam</source>
      <translation>末次随访早于基线体检</translation>
    </message>
    <message>
      <source>later than {age}</source>
      <translation>{age} 岁以后</translation>
    </message>
    <message>
      <source>left out by you</source>
      <translation>手动排除</translation>
    </message>
    <message>
      <source>light</source>
      <translation>轻</translation>
    </message>
    <message>
      <source>low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>male</source>
      <translation>男</translation>
    </message>
    <message>
      <source>marked healthy but given an onset age</source>
      <translation>标为未发病却有发病年龄</translation>
    </message>
    <message>
      <source>medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>merged with another of that visit</source>
      <translation>同次体检合并</translation>
    </message>
    <message>
      <source>middle school</source>
      <translation>初中</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>轻度</translation>
    </message>
    <message>
      <source>moderate</source>
      <translation>中度</translation>
    </message>
    <message>
      <source>needs you</source>
      <translation>待处理</translation>
    </message>
    <message>
      <source>never</source>
      <translation>从不</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>无变化</translation>
    </message>
    <message>
      <source>no exam age</source>
      <translation>缺少体检时年龄</translation>
    </message>
    <message>
      <source>no identifier, or a damaged one</source>
      <translation>编号缺失或损坏</translation>
    </message>
    <message>
      <source>no onset age</source>
      <translation>缺少发病年龄</translation>
    </message>
    <message>
      <source>no time of follow-up</source>
      <translation>随访时长为 0</translation>
    </message>
    <message>
      <source>no time of visit</source>
      <translation>缺少体检时间</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>nothing says that it happened before the exam</source>
      <translation>无法确定该列所记事件发生在体检之前</translation>
    </message>
    <message>
      <source>occasionally</source>
      <translation>偶尔</translation>
    </message>
    <message>
      <source>of people who were in training</source>
      <translation>与训练集重叠</translation>
    </message>
    <message>
      <source>often</source>
      <translation>经常</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>{choices}之一</translation>
    </message>
    <message>
      <source>onset after the age last seen</source>
      <translation>发病晚于末次随访</translation>
    </message>
    <message>
      <source>onset age {interval}</source>
      <translation>发病年龄 {interval}</translation>
    </message>
    <message>
      <source>onset before the exam</source>
      <translation>发病早于基线体检</translation>
    </message>
    <message>
      <source>onset neither marked nor ruled out</source>
      <translation>结局不明</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>选填</translation>
    </message>
    <message>
      <source>optional, as 128/82</source>
      <translation>选填，如 128/82</translation>
    </message>
    <message>
      <source>or a diagnosis in</source>
      <translation>或有诊断记录</translation>
    </message>
    <message>
      <source>or treatment in</source>
      <translation>或有治疗记录</translation>
    </message>
    <message>
      <source>out of date</source>
      <translation>需更新</translation>
    </message>
    <message>
      <source>outside “{conditions}”</source>
      <translation>不符合“{conditions}”</translation>
    </message>
    <message>
      <source>poor</source>
      <translation>差</translation>
    </message>
    <message>
      <source>postgraduate</source>
      <translation>研究生</translation>
    </message>
    <message>
      <source>primary</source>
      <translation>小学</translation>
    </message>
    <message>
      <source>rarely</source>
      <translation>很少</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>secondary</source>
      <translation>中学</translation>
    </message>
    <message>
      <source>severe</source>
      <translation>重度</translation>
    </message>
    <message>
      <source>sometimes</source>
      <translation>有时</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>such as 1 = male, 2 = female</source>
      <translation>例如 1 = 男, 2 = 女</translation>
    </message>
    <message>
      <source>telling only the outcome</source>
      <translation>仅用于判定结局</translation>
    </message>
    <message>
      <source>text such as “{text}” in {column}</source>
      <translation>{column} 填有文字（如“{text}”）</translation>
    </message>
    <message>
      <source>the analyst forced it out</source>
      <translation>分析者强制排除</translation>
    </message>
    <message>
      <source>the analyst left it out</source>
      <translation>分析者未选用</translation>
    </message>
    <message>
      <source>the average</source>
      <translation>平均水平</translation>
    </message>
    <message>
      <source>the reduction did not keep it</source>
      <translation>约简后未保留</translation>
    </message>
    <message>
      <source>there is none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>too high</source>
      <translation>偏高</translation>
    </message>
    <message>
      <source>too low</source>
      <translation>偏低</translation>
    </message>
    <message>
      <source>university</source>
      <translation>大学</translation>
    </message>
    <message>
      <source>usually {span}</source>
      <translation>常见范围 {span}</translation>
    </message>
    <message>
      <source>values outside the model's data</source>
      <translation>超出模型适用范围</translation>
    </message>
    <message>
      <source>very good</source>
      <translation>很好</translation>
    </message>
    <message>
      <source>very poor</source>
      <translation>很差</translation>
    </message>
    <message>
      <source>weekly</source>
      <translation>每周</translation>
    </message>
    <message>
      <source>without a pressure</source>
      <translation>缺少血压</translation>
    </message>
    <message>
      <source>years</source>
      <translation>岁</translation>
    </message>
    <message>
      <source>years to onset {interval}</source>
      <translation>距发病年数 {interval}</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>you left it out</source>
      <translation>该列已手动排除</translation>
    </message>
    <message>
      <source>{change}, within chance</source>
      <translation>{change}，在随机波动范围内</translation>
    </message>
    <message>
      <source>{column} alone predicts the onset implausibly well. Is it known at the exam, while a person is still healthy?</source>
      <translation>仅凭 {column} 就能预测发病，准确度高得反常。该信息在体检时（尚未发病时）是否已知？</translation>
    </message>
    <message>
      <source>{column} cannot be the decision: {reason}.</source>
      <translation>{column} 不能作为结局变量：{reason}。</translation>
    </message>
    <message>
      <source>{column} conflicts with the person's first visit in {n:row|rows} {rows}. The first visit's is used.</source>
      <translation>第 {rows} 行的 {column} 与该受检者首次体检不一致，以首次为准。</translation>
    </message>
    <message>
      <source>{column} does not hold dates.</source>
      <translation>{column} 不是日期列。</translation>
    </message>
    <message>
      <source>{column} does not hold pressures in mmHg. If they are in kPa, set its unit.</source>
      <translation>{column} 不是以 mmHg 为单位的血压。若单位是 kPa，请设置其单位。</translation>
    </message>
    <message>
      <source>{column} has over {limit} different values, so it cannot say who had the onset.</source>
      <translation>{column} 的取值超过 {limit} 种，不能作为“是否发病”列。</translation>
    </message>
    <message>
      <source>{column} has {n:,} damaged {n:identifier|identifiers}, rounded by a spreadsheet. Such rows are not merged into one person.</source>
      <translation>{column} 中有 {n:,} 个编号因电子表格舍入而失真，这些行不会合并为同一人。</translation>
    </message>
    <message>
      <source>{column} holds ages, not lengths of time. In the Data step, make it the onset age; or give it to psobp with --onset-age.</source>
      <translation>{column} 是年龄，不是时长。请在“数据”步骤中把它设为发病年龄，或在 psobp 中用 --onset-age 指定。</translation>
    </message>
    <message>
      <source>{column} holds dates, but the visits have none to compare them with. Take its role away in the Data step, or give psobp the option --diagnosed "".</source>
      <translation>{column} 是日期，但体检记录没有可与之比较的日期。请在“数据”步骤中取消其角色，或在 psobp 中使用 --diagnosed ""。</translation>
    </message>
    <message>
      <source>{column} holds dates, not ages. Derive an age from two dates, in the Data step or with --derive.</source>
      <translation>{column} 是日期，不是年龄。请在“数据”步骤中（或用 --derive）按两个日期计算年龄。</translation>
    </message>
    <message>
      <source>{column} holds dates, not lengths of time. In the Data step, make it the onset age and choose the exam date; or give psobp --onset-age and --exam-date.</source>
      <translation>{column} 是日期，不是时长。请在“数据”步骤中把它设为发病年龄并选择体检日期，或在 psobp 中使用 --onset-age 和 --exam-date。</translation>
    </message>
    <message>
      <source>{column} holds dates, so the date of the exam is needed too. Choose it in the Data step, or give it to psobp with --exam-date.</source>
      <translation>{column} 是日期，因此还需要体检日期。请在“数据”步骤中指定，或在 psobp 中使用 --exam-date。</translation>
    </message>
    <message>
      <source>{column} holds lengths of time, not ages. In the Data step, make it the length of follow-up; or give it to psobp with --time.</source>
      <translation>{column} 是时长，不是年龄。请在“数据”步骤中将其设为随访时长，或在 psobp 中使用 --time。</translation>
    </message>
    <message>
      <source>{column} holds {values}. Which marks someone who had the onset?</source>
      <translation>{column} 的取值有 {values}。哪一个表示发病？</translation>
    </message>
    <message>
      <source>{column} in {n:,} {n:row|rows} ({share:.1%})</source>
      <translation>{column} {n:,} 行（{share:.1%}）</translation>
    </message>
    <message>
      <source>{column} is computed. Edit {sources} instead.</source>
      <translation>{column} 由计算得到，请修改 {sources}。</translation>
    </message>
    <message>
      <source>{column} is constant: every onset comes at the same time, so there is nothing to learn.</source>
      <translation>{column} 的取值全部相同，即所有人同时发病，无法建模。</translation>
    </message>
    <message>
      <source>{column} is given as a limit; assumed the number that it names</source>
      <translation>{column}：结果超出检测限，按限值计算</translation>
    </message>
    <message>
      <source>{column} is marked as a measurement, not an age. Choose another column, or change its meaning.</source>
      <translation>{column} 被标记为测量值，而不是年龄。请另选一列，或更改其含义。</translation>
    </message>
    <message>
      <source>{column} is missing</source>
      <translation>{column}：缺失</translation>
    </message>
    <message>
      <source>{column} is missing for {n:,} {n:onset|onsets}. The check-up before stands in for it.</source>
      <translation>{n:,} 例发病缺少 {column}，以上一次体检代替。</translation>
    </message>
    <message>
      <source>{column} is missing for {n:,} {n:onset|onsets}. The exam stands in for it.</source>
      <translation>{n:,} 例发病缺少 {column}，以基线体检代替。</translation>
    </message>
    <message>
      <source>{column} is missing; assumed {value}</source>
      <translation>{column}不详，按“{value}”计算</translation>
    </message>
    <message>
      <source>{column} is of a very different size in {table} than in {first}. If its unit differs, put that in its header, as in “weight (lb)”.</source>
      <translation>{column} 在 {table} 与 {first} 中的数值相差很大。若单位不同，请在列名中注明，如“体重(斤)”。</translation>
    </message>
    <message>
      <source>{column} is the same at all of a person's visits. Was it known at the first?</source>
      <translation>{column} 在同一人的各次体检中都相同。首次体检时是否已知？</translation>
    </message>
    <message>
      <source>{column} is used as you asked, but {reason}. Accuracy will look better than it is.</source>
      <translation>已按您的设置纳入 {column}，但{reason}，模型的准确度会被高估。</translation>
    </message>
    <message>
      <source>{column} may mix {units}. Which unit is “{text}” in?</source>
      <translation>{column} 可能混用了 {units}。“{text}”是哪个单位？</translation>
    </message>
    <message>
      <source>{column} never holds {value}. It holds {values}.</source>
      <translation>{column} 中没有{value}，现有取值为 {values}。</translation>
    </message>
    <message>
      <source>{column} reads as about {median:.4g} {unit}, where the model's people usually have {low:.4g} to {high:.4g}. Which unit is it in?</source>
      <translation>“{column}”的数值约为 {median:.4g} {unit}，而建模人群通常为 {low:.4g} 至 {high:.4g}。该列用的是什么单位？</translation>
    </message>
    <message>
      <source>{column} seems to mix two units. Are numbers such as {text} ({n:,} {n:row|rows}) in another unit than {into}?</source>
      <translation>{column} 可能混用了两种单位。{text} 这类数值（{n:,} 行）需要换算为 {into} 吗？</translation>
    </message>
    <message>
      <source>{column} {name}</source>
      <translation>{column} {name}</translation>
    </message>
    <message>
      <source>{column}: a date without a day, such as “{text}”, counts as the 15th of its month.</source>
      <translation>{column}：“{text}”这类只有年月的日期按当月 15 日计。</translation>
    </message>
    <message>
      <source>{column}: a limit such as “{text}” counts as the number that it names ({n:,} {n:cell|cells}).</source>
      <translation>{column}：“{text}”这类超出检测限的结果按限值计（{n:,} 个单元格）。</translation>
    </message>
    <message>
      <source>{column}: no other row has this level; is it a slip?</source>
      <translation>{column}：此类别仅出现一次，请核对是否录入有误</translation>
    </message>
    <message>
      <source>{column}: the model knows too few people with “{text}”; assumed {value}</source>
      <translation>{column}：建模数据中“{text}”的例数太少，按“{value}”计算</translation>
    </message>
    <message>
      <source>{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} pooled as “{pool}”.</source>
      <translation>{column}：{n:,} 个不足 {crowd} 人的类别已合并为“{pool}”。</translation>
    </message>
    <message>
      <source>{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} taken as missing.</source>
      <translation>{column}：{n:,} 个不足 {crowd} 人的类别已按缺失处理。</translation>
    </message>
    <message>
      <source>{column}: {text}</source>
      <translation>{column}：{text}</translation>
    </message>
    <message>
      <source>{column}: {text} could be in either unit</source>
      <translation>{column}：无法判断 {text} 用的是哪个单位</translation>
    </message>
    <message>
      <source>{column}: {text} is a code for “missing”. Type the measurement, or leave the field empty</source>
      <translation>{column}：{text} 是缺失值代码，请填写实测值或留空</translation>
    </message>
    <message>
      <source>{column}: {text} is not a plausible value</source>
      <translation>{column}：{text} 超出合理范围</translation>
    </message>
    <message>
      <source>{column}: {text} is not one of {choices}</source>
      <translation>{column}：{text} 不在可选范围内（{choices}）</translation>
    </message>
    <message>
      <source>{column}: {text} is outside the data that the model learnt from ({low:.4g} to {high:.4g})</source>
      <translation>{column}：{text} 超出本模型的适用范围（{low:.4g} 至 {high:.4g}）</translation>
    </message>
    <message>
      <source>{column}: {text} is taken as a code for “missing”</source>
      <translation>{column}：{text} 已视为缺失值代码</translation>
    </message>
    <message>
      <source>{column}: “{text}” can be read in two ways</source>
      <translation>{column}：“{text}”有歧义</translation>
    </message>
    <message>
      <source>{column}: “{text}” cannot be read as a number</source>
      <translation>{column}：“{text}”无法识别为数值</translation>
    </message>
    <message>
      <source>{column}: “{text}” is a level that the model has not seen. It knows {levels}</source>
      <translation>{column}：建模数据中没有“{text}”这一类别，可选：{levels}</translation>
    </message>
    <message>
      <source>{column}: “{text}” is damaged; a spreadsheet rounded its digits</source>
      <translation>{column}：“{text}”因电子表格舍入而失真</translation>
    </message>
    <message>
      <source>{column}: “{text}” is not a date with a four-digit year</source>
      <translation>{column}：“{text}”不是含四位年份的日期</translation>
    </message>
    <message>
      <source>{column}: “{text}” is not a pressure in mmHg</source>
      <translation>{column}：“{text}”不是有效的血压值（mmHg）</translation>
    </message>
    <message>
      <source>{edits}</source>
      <translation>{edits}</translation>
    </message>
    <message>
      <source>{edits}. {length}</source>
      <translation>{edits}。{length}</translation>
    </message>
    <message>
      <source>{example}. Taken as missing in {n:row|rows} {rows}.</source>
      <translation>{example}。第 {rows} 行按缺失处理。</translation>
    </message>
    <message>
      <source>{file} cannot be read as text in one encoding. Choose the encoding, or save the file again as UTF-8.</source>
      <translation>{file} 无法按同一种编码读取。请选择编码，或把文件另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{file} cannot be used for patients. {reason}</source>
      <translation>{file} 不能用于患者。{reason}</translation>
    </message>
    <message>
      <source>{file} comes from a newer PSO-BP Desktop. Upgrade to open it.</source>
      <translation>{file} 来自更新版本的 PSO-BP Desktop。请升级后再打开。</translation>
    </message>
    <message>
      <source>{file} exists. Replace it?</source>
      <translation>{file} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>{file} has a password.</source>
      <translation>{file} 设有密码。</translation>
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB. The limit is {limit:,.0f} MB.</source>
      <translation>{file} 有 {size:,.0f} MB，上限为 {limit:,.0f} MB。</translation>
    </message>
    <message>
      <source>{file} is a database. Import it with a query.</source>
      <translation>{file} 是数据库。请用查询导入。</translation>
    </message>
    <message>
      <source>{file} is an input. Choose another name for the output.</source>
      <translation>{file} 是输入文件，请为输出另选一个文件名。</translation>
    </message>
    <message>
      <source>{file} is damaged or cut short. Copy it again.</source>
      <translation>{file} 已损坏或不完整。请重新复制。</translation>
    </message>
    <message>
      <source>{file} is damaged or was altered after saving, so its answers cannot be trusted.</source>
      <translation>{file} 已损坏或保存后被改动，其结果不可信。</translation>
    </message>
    <message>
      <source>{file} is damaged, protected by a password, or not a table. These open: delimited text, xlsx, xls, ods, HTML, SPSS, Stata, SAS and ROSETTA text.</source>
      <translation>{file} 已损坏、有密码保护或不是表格。可以打开：分隔文本、xlsx、xls、ods、HTML、SPSS、Stata、SAS 和 ROSETTA 文本。</translation>
    </message>
    <message>
      <source>{file} is damaged, so no password will open it. Use a backup copy.</source>
      <translation>{file} 已损坏，任何密码都无法打开。请使用备份。</translation>
    </message>
    <message>
      <source>{file} is empty.</source>
      <translation>{file} 是空文件。</translation>
    </message>
    <message>
      <source>{file} is not a PSO-BP model file, or is damaged.</source>
      <translation>{file} 不是 PSO-BP 模型文件，或已损坏。</translation>
    </message>
    <message>
      <source>{file} is not a PSO-BP project, or is damaged.</source>
      <translation>{file} 不是 PSO-BP 项目，或已损坏。</translation>
    </message>
    <message>
      <source>{file} is not a saved column set-up.</source>
      <translation>{file} 不是已保存的列设置。</translation>
    </message>
    <message>
      <source>{file} is not a saved column set-up: its entry “{entry}” is missing or wrong.</source>
      <translation>{file} 不是已保存的列设置：其中的“{entry}”项缺失或有误。</translation>
    </message>
    <message>
      <source>{file} is not a settings file.</source>
      <translation>{file} 不是参数文件。</translation>
    </message>
    <message>
      <source>{file} is not a settings file: its “preset” must be one of {presets}.</source>
      <translation>{file} 不是设置文件：其中的“preset”必须是 {presets} 之一。</translation>
    </message>
    <message>
      <source>{file} is not valid JSON at line {line}, column {column}. Look there for a stray comma, a comment or a missing quote.</source>
      <translation>{file} 第 {line} 行第 {column} 列不是有效的 JSON。请检查该处是否有多余的逗号、注释或缺少引号。</translation>
    </message>
    <message>
      <source>{file} is open in another program, such as Excel. Nothing was changed; close it there and save again.</source>
      <translation>{file} 正被其他程序（如 Excel）打开。原文件未改动，请在该程序中关闭它后重新保存。</translation>
    </message>
    <message>
      <source>{file} is open in another window, so it was not replaced. Save under another name.</source>
      <translation>{file} 已在另一个窗口中打开，因此未被替换。请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file} is open in another window, so this is a copy. To keep changes, save it under another name.</source>
      <translation>{file} 已在另一个窗口中打开，此处为副本。如需保留更改，请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file} is read-only. Nothing was changed; save under another name, or allow writing in the file's properties.</source>
      <translation>{file} 是只读文件。原文件未改动，请另取文件名保存，或在文件属性中取消只读。</translation>
    </message>
    <message>
      <source>{file} was changed elsewhere after you opened it. To keep both versions, save yours under another name.</source>
      <translation>{file} 在您打开之后已在别处被修改。如需保留两个版本，请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file}, row {row}</source>
      <translation>{file} 第 {row} 行</translation>
    </message>
    <message>
      <source>{file}: {n:,} {n:row|rows}</source>
      <translation>{file}：{n:,} 行</translation>
    </message>
    <message>
      <source>{first} ({n:,} {n:row|rows}: {rows})</source>
      <translation>{first}（{n:,} 行：{rows}）</translation>
    </message>
    <message>
      <source>{group} ({people:,})</source>
      <translation>{group}（{people:,} 人）</translation>
    </message>
    <message>
      <source>{help} Allowed: {allowed}.</source>
      <translation>{help}取值范围：{allowed}。</translation>
    </message>
    <message>
      <source>{iterations:,} iterations and {epochs:,} epochs; Start trains in full.</source>
      <translation>迭代 {iterations:,} 次，训练 {epochs:,} 轮；点击“开始”进行完整训练。</translation>
    </message>
    <message>
      <source>{judgement} Improved PSO-BP has {swarm:.4g} ({metric}), against {random:.4g} for Momentum BP: the same BP from a random start.</source>
      <translation>{judgement}改进 PSO-BP 的{metric}为 {swarm:.4g}，动量 BP（同样的 BP，从随机初值开始）为 {random:.4g}。</translation>
    </message>
    <message>
      <source>{k:,} of {n:,}: {origin}</source>
      <translation>第 {k:,} 个，共 {n:,} 个：{origin}</translation>
    </message>
    <message>
      <source>{levels}</source>
      <translation>{levels}</translation>
    </message>
    <message>
      <source>{level} against {other}</source>
      <translation>{level}（参照：{other}）</translation>
    </message>
    <message>
      <source>{median} ({low} to {high})</source>
      <translation>{median}（{low}～{high}）</translation>
    </message>
    <message>
      <source>{method}, seed {n} of {seeds}</source>
      <translation>{method}：第 {n} 个随机种子，共 {seeds} 个</translation>
    </message>
    <message>
      <source>{metric}, by site</source>
      <translation>各中心的{metric}</translation>
    </message>
    <message>
      <source>{n:,} more {n:note|notes}…</source>
      <translation>另有 {n:,} 条说明…</translation>
    </message>
    <message>
      <source>{n:,} people included</source>
      <translation>纳入 {n:,} 人</translation>
    </message>
    <message>
      <source>{n:,} rows in the table</source>
      <translation>表中共 {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} rows were in training, and the other {rest:,} are too few to test the model.</source>
      <translation>{n:,} 行已用于训练，其余 {rest:,} 行不足以进行外部验证。</translation>
    </message>
    <message>
      <source>{n:,} shown</source>
      <translation>显示 {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} used</source>
      <translation>纳入 {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} with {reason}</source>
      <translation>{reason} {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} {n:onset has|onsets have} a wait that rounds to 0, and {n:is|are} taken to have come soon after the exam. Leave out anyone who was diagnosed at it.</source>
      <translation>{n:,} 例发病的随访时长取整后为 0，按体检后不久发病处理。若有人在体检时已确诊，请将其排除。</translation>
    </message>
    <message>
      <source>{n:,} {n:problem|problems} and {gaps:,} missing {gaps:value|values}</source>
      <translation>{n:,} 个问题，{gaps:,} 个缺失值</translation>
    </message>
    <message>
      <source>{n:,} {n:row duplicates|rows duplicate} the person and time of another ({n:row|rows} {rows}). Their readings are averaged.</source>
      <translation>{n:,} 行的受检者和体检时间与其他行相同（第 {rows} 行），测量值已取平均。</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows}</source>
      <translation>{n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows} that {column} marks as healthy would count as onsets. Choose it as the event column, or leave those rows out.</source>
      <translation>{column} 标为未发病的 {n:,} 行将被计为发病。请将其设为“是否发病”列，或排除这些行。</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows} without {name} took no part.</source>
      <translation>缺少 {name} 的 {n:,} 行未参与。</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows}: {parts}</source>
      <translation>共 {n:,} 行：{parts}</translation>
    </message>
    <message>
      <source>{n:,} {n:sheet|sheets}, one a person</source>
      <translation>共 {n:,} 份，每人一页</translation>
    </message>
    <message>
      <source>{n:,} {reason}</source>
      <translation>{reason} {n:,} 行</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name} does not look like the time of the exam: it is mostly empty, or it tells when follow-up ended. Choose the date or year at which follow-up began.</source>
      <translation>{name} 不像是体检时间：它大多为空，或记录的是随访结束时间。请选择随访开始的日期或年份。</translation>
    </message>
    <message>
      <source>{name} holds neither the dates or years of exams, nor 2 to {most} sites. Columns that could serve: {names}.</source>
      <translation>{name} 既不是体检日期或年份，也不是 2 至 {most} 个中心。可用的列：{names}。</translation>
    </message>
    <message>
      <source>{name} is not an attribute: {reason}.</source>
      <translation>{name} 未纳入模型：{reason}。</translation>
    </message>
    <message>
      <source>{name} must be {allowed}, not “{value}”.</source>
      <translation>{name}应为 {allowed}，不能是“{value}”。</translation>
    </message>
    <message>
      <source>{name} was not an attribute here, since a new site has no known effect.</source>
      <translation>此处未将 {name} 用作变量，因为新中心的效应未知。</translation>
    </message>
    <message>
      <source>{name}: drag a cut to move it</source>
      <translation>{name}：拖动可调整切点</translation>
    </message>
    <message>
      <source>{name}: {why}</source>
      <translation>{name}：{why}</translation>
    </message>
    <message>
      <source>{note} Intervals allow for several rows of one person.</source>
      <translation>{note}置信区间已考虑同一人有多行记录。</translation>
    </message>
    <message>
      <source>{n} more</source>
      <translation>另有 {n} 项</translation>
    </message>
    <message>
      <source>{n} seconds</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <source>{n} seeds</source>
      <translation>{n} 个随机种子</translation>
    </message>
    <message>
      <source>{obstacle} To answer a question or change a column, open that table by itself, settle it in the Data step, and save it as a project. Then choose that project here.</source>
      <translation>{obstacle}如需确认或修改，请单独打开该表，在“数据”步骤中处理并保存为项目，再回到此处选择该项目。</translation>
    </message>
    <message>
      <source>{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years from birth; median age at the end {median:.1f}</source>
      <translation>发病 {onsets:,} 例，自出生起共观察 {years:,.0f} 人年，终点年龄中位数 {median:.1f} 岁</translation>
    </message>
    <message>
      <source>{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years; median follow-up {median:.1f} years</source>
      <translation>发病 {onsets:,} 例，共随访 {years:,.0f} 人年，中位随访时间 {median:.1f} 年</translation>
    </message>
    <message>
      <source>{onsets:,} {onsets:onset|onsets}; median age at onset {median:.1f}</source>
      <translation>发病 {onsets:,} 例，发病年龄中位数 {median:.1f} 岁</translation>
    </message>
    <message>
      <source>{people:,} people included, with {rows:,} rows</source>
      <translation>纳入 {people:,} 人，共 {rows:,} 行</translation>
    </message>
    <message>
      <source>{people:,} people, with {visits:,} visits</source>
      <translation>{people:,} 人，共 {visits:,} 次体检</translation>
    </message>
    <message>
      <source>{preset}, edited</source>
      <translation>{preset}（已修改）</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --event {column}=VALUE.</source>
      <translation>{question}请在“数据”步骤中确认，或在 psobp 中使用 --event {column}=VALUE。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --unit {column}=UNIT.</source>
      <translation>{question}请在“数据”步骤中确认，或在 psobp 中使用 --unit {column}=UNIT。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE if so, and --{role} "" if not.</source>
      <translation>{question}请在“数据”步骤中确认；在 psobp 中，若是则使用 --{role} {column}=VALUE，若否则使用 --{role} ""。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE.</source>
      <translation>{question}请在“数据”步骤中确认，或在 psobp 中使用 --{role} {column}=VALUE。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option {option}.</source>
      <translation>{question}请在“数据”步骤中确认，或在 psobp 中使用 {option}。</translation>
    </message>
    <message>
      <source>{ranking}, and it is miscalibrated: {miss}.</source>
      <translation>{ranking}，且校准不良：{miss}。</translation>
    </message>
    <message>
      <source>{ranking}, and {calibration}.</source>
      <translation>{ranking}，且{calibration}。</translation>
    </message>
    <message>
      <source>{ranking}, but {miss}.</source>
      <translation>{ranking}，但{miss}。</translation>
    </message>
    <message>
      <source>{ranking}.</source>
      <translation>{ranking}。</translation>
    </message>
    <message>
      <source>{reason}: {n:,}</source>
      <translation>{reason}：{n:,}</translation>
    </message>
    <message>
      <source>{risks} may be {way} ({onsets:.0f} onsets for every 100 forecast, which could be chance)</source>
      <translation>{risks}可能{way}（每预测 100 例，实际发病 {onsets:.0f} 例，尚不能排除偶然）</translation>
    </message>
    <message>
      <source>{risks} were {way} ({onsets:.0f} onsets for every 100 forecast)</source>
      <translation>{risks}{way}（每预测 100 例，实际发病 {onsets:.0f} 例）</translation>
    </message>
    <message>
      <source>{run}, validation</source>
      <translation>{run}（验证）</translation>
    </message>
    <message>
      <source>{score} ({change})</source>
      <translation>{score}（{change}）</translation>
    </message>
    <message>
      <source>{sentence}. {n} of 100 figures are filled.</source>
      <translation>{sentence}。100 个人形中有 {n} 个为实心。</translation>
    </message>
    <message>
      <source>{setting} from {old} to {new}</source>
      <translation>{setting}由 {old} 改为 {new}</translation>
    </message>
    <message>
      <source>{share} people like this within {years:g} {years:year|years}</source>
      <translation>{years:g} 年内，情况相似者{share}发病</translation>
    </message>
    <message>
      <source>{share} within {years:g} {years:year|years}</source>
      <translation>{years:g} 年内，{share}发病</translation>
    </message>
    <message>
      <source>{shown} of {n} nodes</source>
      <translation>{n} 个节点中的 {shown} 个</translation>
    </message>
    <message>
      <source>{size} better</source>
      <translation>降低 {size}</translation>
    </message>
    <message>
      <source>{size} worse</source>
      <translation>升高 {size}</translation>
    </message>
    <message>
      <source>{span}, or auto</source>
      <translation>{span}，或自动</translation>
    </message>
    <message>
      <source>{suffix} cannot be written. Use .csv, .xlsx or .txt.</source>
      <translation>无法写入 {suffix}。请用 .csv、.xlsx 或 .txt。</translation>
    </message>
    <message>
      <source>{systolic} is mostly below {diastolic}. Check which pressure is which.</source>
      <translation>{systolic} 大多低于 {diastolic}。请核对哪一列是收缩压。</translation>
    </message>
    <message>
      <source>{tables} cannot be combined, because their visits are dated in different ways. {table} has neither dates nor years.</source>
      <translation>{tables} 记录体检时间的方式不同，无法合并。{table} 既没有日期也没有年份。</translation>
    </message>
    <message>
      <source>{tables} cannot be combined: no column names the same people in all of them. Their identifiers are: {columns}.</source>
      <translation>{tables} 无法合并：没有一列能在所有表中对应同一批人。各表的编号列：{columns}。</translation>
    </message>
    <message>
      <source>{table} gives only the year of some visits, so they are dated 1 July.</source>
      <translation>{table} 中部分体检只有年份，按 7 月 1 日计。</translation>
    </message>
    <message>
      <source>{table} has no column that says whose each row is, so it cannot be combined. It needs one such as “patient id”.</source>
      <translation>{table} 缺少受检者编号列（如“档案号”），无法合并。</translation>
    </message>
    <message>
      <source>{table} has no column “{name}”. Its columns are: {columns}.</source>
      <translation>{table} 中没有“{name}”列。现有的列：{columns}。</translation>
    </message>
    <message>
      <source>{table} has no column “{name}”. Rename the one that takes its place, or give it to psobp with {option}. The columns are: {columns}.</source>
      <translation>{table} 中没有“{name}”列。请重命名对应的列，或在 psobp 中用 {option} 指定。现有的列：{columns}。</translation>
    </message>
    <message>
      <source>{table} has no rows.</source>
      <translation>{table} 中没有数据。</translation>
    </message>
    <message>
      <source>{table} has no systolic pressures, so its visits cannot show who had the onset.</source>
      <translation>{table} 缺少收缩压，无法根据体检记录判定发病。</translation>
    </message>
    <message>
      <source>{table} holds the same as {first}, so it is used only once.</source>
      <translation>{table} 与 {first} 内容相同，只使用一次。</translation>
    </message>
    <message>
      <source>{table} is empty: it has no rows of data.</source>
      <translation>{table} 是空表，没有数据行。</translation>
    </message>
    <message>
      <source>{table} lacks {n:a column|columns} that the model needs: {names}.</source>
      <translation>{table} 缺少模型所需的列：{names}。</translation>
    </message>
    <message>
      <source>{table}: in {n:,} {n:row|rows}, {column} is not as in {people}. The visit's own is kept ({n:row|rows} {rows}).</source>
      <translation>{table}：有 {n:,} 行的 {column} 与 {people} 不一致，以体检记录为准（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: no visit is filled in for {n:,} {n:person|people} ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 人没有填写任何体检（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: skipped {n:,} {n:row|rows} without the name of an item ({n:row|rows} {rows}).</source>
      <translation>{table}：跳过了 {n:,} 行没有项目名称的记录（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: these columns do not describe a visit, and were left behind: {columns}.</source>
      <translation>{table}：以下各列与体检无关，未予保留：{columns}。</translation>
    </message>
    <message>
      <source>{table}: {column} is in {unit}, which cannot be converted to {into}. Those cells count as unreadable.</source>
      <translation>{table}：{column} 的单位是 {unit}，无法换算为 {into}，这些值按缺失处理。</translation>
    </message>
    <message>
      <source>{table}: {column} was converted from {unit} to {into}.</source>
      <translation>{table}：{column} 已从 {unit} 换算为 {into}。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:person has|people have} no visit ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 人没有体检记录（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:row gives|rows give} a person another {column} than an earlier row does. The earlier is used ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 行的 {column} 与同一人前面的行不同，以前面的为准（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:visit repeats|visits repeat} an earlier one exactly ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 次体检与前面的记录完全重复（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {note}</source>
      <translation>{table}：{note}</translation>
    </message>
    <message>
      <source>{table}: {people:,} {people:person is|people are} not in the table of people. Their visits are kept ({n:row|rows} {rows}).</source>
      <translation>{table}：{people:,} 人不在人员表中，其体检记录仍保留（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{text} (outside the usual range)</source>
      <translation>{text}（超出常见范围）</translation>
    </message>
    <message>
      <source>{title} (for BMI)</source>
      <translation>{title}（算 BMI）</translation>
    </message>
    <message>
      <source>{title} ({test})</source>
      <translation>{title}（{test}）</translation>
    </message>
    <message>
      <source>{title}, {unit}</source>
      <translation>{title}（{unit}）</translation>
    </message>
    <message>
      <source>{title}: unit</source>
      <translation>{title}：单位</translation>
    </message>
    <message>
      <source>{title}: unknown</source>
      <translation>{title}：不详</translation>
    </message>
    <message>
      <source>{unit}</source>
      <translation>{unit}</translation>
    </message>
    <message>
      <source>{value:.4g} (entered as {text})</source>
      <translation>{value:.4g}（录入值 {text}）</translation>
    </message>
    <message>
      <source>{value:z.2f} ({low:z.2f} to {high:z.2f})</source>
      <translation>{value:z.2f}（{low:z.2f}～{high:z.2f}）</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value}（{low} 至 {high}）</translation>
    </message>
    <message>
      <source>{value} ({n:,})</source>
      <translation>{value}（{n:,} 行）</translation>
    </message>
    <message>
      <source>{visits:,} visits of {people:,} people. Within your restriction, {included:,} {included:was|were} healthy and came back; {onsets:,} had the onset.</source>
      <translation>共 {people:,} 人，体检 {visits:,} 人次。符合纳入条件、未发病且有复查者 {included:,} 人，其中 {onsets:,} 人随访期间发病。</translation>
    </message>
    <message>
      <source>{visits:,} {visits:visit|visits} of {people:,} {people:person|people}. {included:,} {included:was|were} healthy at the first visit and came back; {onsets:,} had the onset.</source>
      <translation>共 {people:,} 人，体检 {visits:,} 人次。首次体检未发病且有复查者 {included:,} 人，其中 {onsets:,} 人随访期间发病。</translation>
    </message>
    <message>
      <source>{who}: {people:,} people, {onsets:,} onsets</source>
      <translation>{who}：{people:,} 人，{onsets:,} 例发病</translation>
    </message>
    <message>
      <source>{years:g} {years:year|years}</source>
      <translation>{years:g} 年</translation>
    </message>
    <message>
      <source>{years:g}-year risk</source>
      <translation>{years:g} 年风险</translation>
    </message>
    <message>
      <source>– {level}</source>
      <translation>– {level}</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数字。</translation>
    </message>
    <message>
      <source>“{text}” is not a pressure in mmHg such as 128/82</source>
      <translation>无法识别血压“{text}”，请按 128/82 的格式填写，单位为 mmHg</translation>
    </message>
    <message>
      <source>“{value}”</source>
      <translation>“{value}”</translation>
    </message>
  </context>
</TS>
