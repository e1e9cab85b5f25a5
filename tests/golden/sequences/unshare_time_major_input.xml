<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="4,2,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>4</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="1" name="y/Const_13" type="Const" version="opset1"><data element_type="i64" shape="3" offset="0" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="2" name="y/Transpose" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>4</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="3" name="y/GRUSequence/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="unshare_time_major_input"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="4" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="5" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>4</dim><dim>2</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="6" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="8" name="y/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y/Transpose_1/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="48" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="10" name="y/Transpose_1/Concat_1" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="11" name="y/Transpose_1" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="12" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="y/Broadcast_1" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="15" name="w" type="Const" version="opset1"><data element_type="f32" shape="1,6,3" offset="64" size="72"/><output><port id="0" precision="FP32"><dim>1</dim><dim>6</dim><dim>3</dim></port></output></layer>
<layer id="16" name="r" type="Const" version="opset1"><data element_type="f32" shape="1,6,2" offset="136" size="48"/><output><port id="0" precision="FP32"><dim>1</dim><dim>6</dim><dim>2</dim></port></output></layer>
<layer id="17" name="y/Const_12" type="Const" version="opset1"><data element_type="f32" shape="1,6" offset="184" size="24"/><output><port id="0" precision="FP32"><dim>1</dim><dim>6</dim></port></output></layer>
<layer id="18" name="y/GRUSequence" type="GRUSequence" version="opset5"><data direction="forward" hidden_size="2" activations="sigmoid,tanh" clip="0.0" linear_before_reset="false"/><rt_info><attribute name="mo_workarounds" version="0" value="unshare_time_major_input"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port><port id="3" precision="FP32"><dim>1</dim><dim>6</dim><dim>3</dim></port><port id="4" precision="FP32"><dim>1</dim><dim>6</dim><dim>2</dim></port><port id="5" precision="FP32"><dim>1</dim><dim>6</dim></port></input><output><port id="6" precision="FP32"><dim>2</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="7" precision="FP32"><dim>2</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="19" name="y/Const_14" type="Const" version="opset1"><data element_type="i64" shape="4" offset="208" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="20" name="y" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>4</dim><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="21" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>4</dim><dim>1</dim><dim>2</dim><dim>2</dim></port></input></layer>
<layer id="22" name="z/GRUSequence" type="GRUSequence" version="opset5"><data direction="reverse" hidden_size="2" activations="sigmoid,tanh" clip="0.0" linear_before_reset="false"/><rt_info><attribute name="mo_workarounds" version="0" value="unshare_time_major_input"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port><port id="3" precision="FP32"><dim>1</dim><dim>6</dim><dim>3</dim></port><port id="4" precision="FP32"><dim>1</dim><dim>6</dim><dim>2</dim></port><port id="5" precision="FP32"><dim>1</dim><dim>6</dim></port></input><output><port id="6" precision="FP32"><dim>2</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="7" precision="FP32"><dim>2</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="23" name="z" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="z"><dim>4</dim><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="24" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"><dim>4</dim><dim>1</dim><dim>2</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="1"/>
<edge from-layer="5" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="0"/>
<edge from-layer="8" from-port="3" to-layer="14" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="18" to-port="2"/>
<edge from-layer="15" from-port="0" to-layer="18" to-port="3"/>
<edge from-layer="16" from-port="0" to-layer="18" to-port="4"/>
<edge from-layer="17" from-port="0" to-layer="18" to-port="5"/>
<edge from-layer="18" from-port="6" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="22" to-port="2"/>
<edge from-layer="15" from-port="0" to-layer="22" to-port="3"/>
<edge from-layer="16" from-port="0" to-layer="22" to-port="4"/>
<edge from-layer="17" from-port="0" to-layer="22" to-port="5"/>
<edge from-layer="22" from-port="6" to-layer="23" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="23" to-port="1"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
