<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="" element_type="f32"/><output><port id="0" precision="FP32" names="x"></port></output></layer>
<layer id="1" name="y" type="Const" version="opset1"><data element_type="i64" shape="0" offset="0" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="2" name="y/Result/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Result/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Result/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="y/Result/RandomUniform" type="RandomUniform" version="opset8"><data output_type="i64" global_seed="0" op_seed="0"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Result/Const_3" type="Const" version="opset1"><data element_type="i64" shape="0" offset="0" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="7" name="y/Result/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>0</dim></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="8" name="y/Result/BitwiseOr" type="BitwiseOr" version="opset13"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>0</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64" names="y"><dim>0</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>0</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="2" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="5" from-port="3" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
