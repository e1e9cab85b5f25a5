<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>3</dim></port></output></layer>
<layer id="1" name="y/Const_6" type="Const" version="opset1"><data element_type="boolean" shape="" offset="0" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="2" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="n/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="6" name="y/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="7" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="8" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="40" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="10" name="y/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="48" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="11" name="y/RandomUniform" type="RandomUniform" version="opset8"><data output_type="f32" global_seed="0" op_seed="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="12" name="y/Greater" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding,compare_floats_by_less"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim></port></output></layer>
<layer id="13" name="y/Convert" type="Convert" version="opset1"><data destination_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim></port></input><output><port id="1" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="y/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="15" name="yes" type="Const" version="opset1"><data element_type="boolean" shape="" offset="56" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="16" name="y" type="Loop" version="opset5"><rt_info><attribute name="mo_workarounds" version="0" value="keep_loop_from_folding"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="BOOL"></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>-1</dim></port></output><port_map><input external_port_id="-1" internal_layer_id="0" purpose="current_iteration"/><output external_port_id="2" internal_layer_id="8" axis="0"/><output external_port_id="-1" internal_layer_id="10" purpose="execution_condition"/></port_map><back_edges/><body>
<layers>
<layer id="0" name="y/iteration" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64" names="y/iteration"></port></output></layer>
<layer id="1" name="table" type="Const" version="opset1"><data element_type="f32" shape="8" offset="64" size="32"/><output><port id="0" precision="FP32"><dim>8</dim></port></output></layer>
<layer id="2" name="n/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="start" type="Unsqueeze" version="opset1"><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="one" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="stop" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="row" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>8</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="7" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="8" name="y/Unsqueeze/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port></input></layer>
<layer id="9" name="y/Const_1_1" type="Const" version="opset1"><data element_type="boolean" shape="" offset="56" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="10" name="y/Const_1/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="6" to-port="3"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="4"/>
<edge from-layer="6" from-port="5" to-layer="7" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="0"/>
</edges>
</body></layer>
<layer id="17" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="3" to-layer="6" to-port="2"/>
<edge from-layer="8" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="2"/>
<edge from-layer="7" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="3" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="6" from-port="3" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="1" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
